/** The moderator's buttons, on their phone or on the host page. */

import { useState } from "preact/hooks";
import { PlayerPicker } from "../../kit/phone/PlayerPicker";
import { Button } from "../../kit/ui/Button";
import { useBriefly, useHasPassed } from "../../kit/ui/clock";
import { Icon } from "../../kit/ui/Icon";
import { t } from "../../kit/ui/text";
import type { DawakAction } from "./messages";
import { type Dawak, type In, useRoom } from "./view";

const DOUBLE_TAP = 500;

export function Controls({ game }: { game: Dawak }) {
  const room = useRoom();
  // The next answerer, or the next button, turns up under the thumb that has just ruled.
  const [rulings, setRulings] = useState(0);
  const isTooSoon = useBriefly(DOUBLE_TAP, rulings) && rulings > 0;
  const rule = (action: DawakAction) => {
    setRulings(rulings + 1);
    room.act(action);
  };
  const main = (kind: "roll" | "ask" | "next", label: string) => (
    <Button
      key={kind}
      look="main"
      disabled={room.isSending(kind)}
      onClick={() => room.act({ kind })}
    >
      {label}
    </Button>
  );
  const discard = (label: string) => (
    <Button look="quiet" onClick={() => rule({ kind: "discard" })}>
      {label}
    </Button>
  );
  const another = (
    <Button look="quiet" onClick={() => room.act({ kind: "another" })}>
      {t("dawak.another")}
    </Button>
  );

  function buttons() {
    switch (game.phase) {
      case "rolling":
        return { big: main("roll", t("dawak.roll")) };
      case "reading":
        return {
          small: another,
          big: main("ask", t(game.hand?.is_task ? "dawak.go" : "dawak.ask")),
        };
      case "question": // Right and Wrong already stand there, so a Punch moves nothing.
      case "answering":
        return {
          small: discard(t("dawak.nobody_knows")),
          big: <Verdict game={game} rule={rule} />,
        };
      case "tie": {
        const tied = room.mayName("pick");
        return {
          small: (
            <Button onClick={() => room.act({ kind: "snatch_off" })}>
              {t("dawak.snatch_off")}
            </Button>
          ),
          big: (
            <PlayerPicker players={tied} onPick={({ id }) => rule({ kind: "pick", player: id })} />
          ),
        };
      }
      case "task":
        return { small: [discard(t("nobody")), another], big: <Award game={game} rule={rule} /> };
      case "review":
        return { small: discard(t("dawak.void")), big: <Award game={game} rule={rule} /> };
      case "result":
        return { big: main("next", t("dawak.next")) };
      default:
        return {};
    }
  }

  const { small, big } = buttons();
  return (
    <fieldset class="moderating" disabled={isTooSoon}>
      <div class="stack">
        <div class="side-by-side">
          <Undo />
          {small}
        </div>
        {big}
      </div>
    </fieldset>
  );
}

export function Undo() {
  const room = useRoom();
  if (!room.may("undo")) return null;
  return (
    <Button look="quiet" onClick={() => room.act({ kind: "undo" })}>
      <Icon name="undo" />
      {t("dawak.undo")}
    </Button>
  );
}

type Rule = (action: DawakAction) => void;

function Verdict({ game, rule }: { game: In<"question" | "answering">; rule: Rule }) {
  const isTimeUp = useHasPassed(game.phase === "answering" ? game.ends_at : null);
  const player = game.queue[0];
  return (
    <div class="verdict side-by-side">
      <Button
        look="wrong"
        disabled={!player}
        onClick={() => rule({ kind: "verdict", right: false, player })}
      >
        <Icon name="close" />
        {t(isTimeUp ? "dawak.wrong_or_late" : "dawak.wrong")}
      </Button>
      <Button
        look="right"
        disabled={!player}
        onClick={() => rule({ kind: "verdict", right: true, player })}
      >
        <Icon name="check" />
        {t("dawak.right")}
      </Button>
    </div>
  );
}

/** Names the winner, and then the loser where the card has one. */
function Award({ game, rule }: { game: In<"task" | "review">; rule: Rule }) {
  const room = useRoom();
  const [winner, setWinner] = useState<string | null>(null);
  const players = room.mayName("award");
  const award = (player: string, loser: string | null) => rule({ kind: "award", player, loser });
  if (!winner) {
    const pick = (id: string) => (game.card.loser ? setWinner(id) : award(id, null));
    return <PlayerPicker players={players} onPick={({ id }) => pick(id)} />;
  }
  return (
    <>
      <b role="status">{t("dawak.who_loses")}</b>
      <PlayerPicker players={players} onPick={({ id }) => award(winner, id)} />
      <Button onClick={() => award(winner, null)}>{t("dawak.no_loser")}</Button>
    </>
  );
}
