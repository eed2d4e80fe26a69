import type { PhoneGame, SettingsProps } from "../../kit/contract";
import { Stepper } from "../../kit/phone/controls";
import { Podium } from "../../kit/phone/Podium";
import { Screen, Waiting } from "../../kit/phone/Screen";
import { Button } from "../../kit/ui/Button";
import { Countdown } from "../../kit/ui/Countdown";
import { useDraft } from "../../kit/ui/draft";
import { t } from "../../kit/ui/text";
import { box } from "./box";
import { type EchoSettings, SETTINGS } from "./messages";
import { type Asking, type Echo, useRoom } from "./view";

export const echo: PhoneGame<Echo, EchoSettings> = {
  ...box,
  Settings: Rounds,
  QuickSettings: Rounds,
  Play: ({ game }) =>
    game.phase === "over" ? <Podium box={box} /> : <Ask game={game} />,
};

function Ask({ game }: { game: Asking }) {
  const room = useRoom();
  const [text, setText] = useDraft(`echo.${room.view.phase_id}`);
  const question = t("echo.ask", { word: game.word });
  if (!room.may("echo")) {
    const say = game.said ? t("echo.said", { word: game.said }) : question;
    return <Waiting say={say} player={room.seat} />;
  }
  const submit = (event: Event) => {
    event.preventDefault();
    room.act({ kind: "echo", text });
  };
  return (
    <Screen say={[question, <Countdown key="clock" until={game.ends_at} />]}>
      <form class="stack" onSubmit={submit}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          aria-label={t("echo.your_word")}
          placeholder={t("echo.your_word")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button look="main" submit disabled={!text.trim() || room.isSending("echo")}>
          {t("echo.send")}
        </Button>
      </form>
    </Screen>
  );
}

function Rounds({ settings, change }: SettingsProps<EchoSettings>) {
  return (
    <Stepper
      label={t("echo.rounds")}
      value={settings.rounds}
      {...SETTINGS.rounds}
      onChange={(rounds) => change({ rounds })}
    />
  );
}
