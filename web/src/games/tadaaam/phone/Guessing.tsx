import { useEffect, useRef } from "preact/hooks";
import { Screen } from "../../../kit/phone/Screen";
import { Skip } from "../../../kit/phone/Skip";
import { buzz } from "../../../kit/sound";
import { Button } from "../../../kit/ui/Button";
import { Countdown } from "../../../kit/ui/Countdown";
import { useDraft } from "../../../kit/ui/draft";
import { Field } from "../../../kit/ui/Field";
import { t } from "../../../kit/ui/text";
import { Board } from "../Board";
import { type In, useRoom } from "../view";
import { Rulings } from "./Rulings";

/** From the closed board to the last guess. One screen, so that the shutters can swing. */
export function Guessing({ game }: { game: In<"closed" | "guessing"> }) {
  const room = useRoom();
  const isMyCue = room.may("open");
  useEffect(() => void (isMyCue && buzz(60)), [isMyCue]);

  function part() {
    const word = { word: game.word ?? "" };
    if (isMyCue) {
      const open = (
        <Button look="main" onClick={() => room.act({ kind: "open" })}>
          {t("tadaaam.open")}
        </Button>
      );
      return { say: t("tadaaam.your_board"), actions: open };
    }
    if (game.phase === "closed") {
      const say = game.word
        ? t("tadaaam.hush", word)
        : t("tadaaam.tv.opens", { name: room.name(game.presenter) });
      return { say, actions: <Skip /> };
    }
    const isTyped = game.settings.guessing === "typed" || !room.seat;
    if (game.word || room.may("shouted")) {
      return {
        say: t(isTyped ? "tadaaam.hush" : "tadaaam.who_first", word),
        actions: <Rulings game={game} />,
      };
    }
    if (game.wrote_it) return { say: t("tadaaam.wrote_it"), actions: <Skip /> };
    if (!isTyped) return { say: t("tadaaam.tv.shouted"), actions: <Skip /> };
    if (room.may("guess") && !room.isSending("guess") && !room.isSending("no_idea"))
      return { say: t("tadaaam.guess"), actions: <GuessForm /> };
    const isWrong = game.guesses.some(({ player, text }) => player === room.me && text);
    return { say: t(isWrong ? "tadaaam.not_it" : "tadaaam.guessed"), actions: <Skip /> };
  }

  const { say, actions } = part();
  const clock = game.phase === "guessing" && <Countdown until={game.ends_at} />;
  return (
    <Screen say={[say, clock]} actions={actions}>
      <Board game={game} />
    </Screen>
  );
}

function GuessForm() {
  const room = useRoom();
  const [text, setText] = useDraft(`guess.${room.view.phase_id}`);
  const landed = useRef(-Infinity);
  const submit = (event: Event) => {
    event.preventDefault();
    // The race is timed from the finger landing on Send, unless the keyboard sent it.
    const at = event.timeStamp - landed.current < 400 ? landed.current : event.timeStamp;
    if (text.trim()) room.act({ kind: "guess", text, at });
  };
  return (
    <form
      class="guess-form"
      onSubmit={submit}
      onPointerDown={(event) => {
        landed.current = event.timeStamp;
      }}
    >
      <Field label={t("tadaaam.your_guess")} enterkeyhint="send" value={text} onInput={setText} />
      <Button look="quiet" onClick={() => room.act({ kind: "no_idea" })}>
        {t("tadaaam.no_idea")}
      </Button>
      <Button look="main" submit disabled={!text.trim()}>
        {t("tadaaam.send")}
      </Button>
    </form>
  );
}
