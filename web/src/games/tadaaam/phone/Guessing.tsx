import { useEffect, useRef, useState } from "preact/hooks";
import { Screen } from "../../../phone/Screen";
import { Skip } from "../../../phone/Skip";
import { Button } from "../../../ui/Button";
import { Countdown } from "../../../ui/Countdown";
import { useRoom } from "../../../ui/room";
import { buzz } from "../../../ui/sound";
import { t } from "../../../ui/text";
import { Board } from "../Board";
import type { In } from "../view";
import { Rulings, useMayRule } from "./Rulings";

/** From the closed board to the last guess. One screen, so that the shutters can swing. */
export function Guessing({ game }: { game: In<"closed" | "guessing"> }) {
  const room = useRoom();
  const mayRule = useMayRule(game);
  const isMyCue = game.phase === "closed" && game.presenter === room.me;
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
    if (game.word || (mayRule && !isTyped)) {
      return {
        say: t(isTyped ? "tadaaam.hush" : "tadaaam.who_first", word),
        actions: <Rulings game={game} />,
      };
    }
    if (!isTyped) return { say: t("tadaaam.tv.shouted"), actions: <Skip /> };
    if (!game.guessed && !room.isSending("guess"))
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
  const [text, setText] = useState("");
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
      <input
        class="field"
        dir="auto"
        aria-label={t("tadaaam.your_guess")}
        placeholder={t("tadaaam.your_guess")}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button look="quiet" onClick={() => room.act({ kind: "no_idea" })}>
        {t("tadaaam.no_idea")}
      </Button>
      <Button look="main" submit disabled={!text.trim()}>
        {t("tadaaam.send")}
      </Button>
    </form>
  );
}
