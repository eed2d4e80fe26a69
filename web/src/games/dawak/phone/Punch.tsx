import { useEffect, useRef } from "preact/hooks";
import fist from "../../../../art/fist.svg";
import { Screen } from "../../../kit/phone/Screen";
import { Skip } from "../../../kit/phone/Skip";
import { buzz } from "../../../kit/sound";
import { Countdown } from "../../../kit/ui/Countdown";
import { useHasPassed } from "../../../kit/ui/clock";
import { Fit } from "../../../kit/ui/Fit";
import { useKeys } from "../../../kit/ui/keys";
import { t } from "../../../kit/ui/text";
import { momentOf, onLanding, useRawTouch } from "../../../kit/ui/touch";
import { Undo } from "../Controls";
import { Die } from "../Die";
import { Unrolling } from "../Unrolling";
import { type In, isPoll, type Room, useRoom } from "../view";
import { tieText } from "../words";

const FITS = 90; // Letters of a question, before it has to shrink.

type Game = In<"rolling" | "reading" | "question" | "answering" | "tie">;

/** The Punch keeps its place from the roll to the ruling, so that a thumb can hover over it. */
export function PunchScreen({ game }: { game: Game }) {
  const room = useRoom();
  const hasPunched = game.punched || room.isSending("punch");
  const isMyTurn = game.phase === "answering" && game.queue[0] === room.me;
  const hasBegun = useHasPassed(
    game.phase === "question" && game.settings.by_video ? game.reading_since : 0,
  );
  const isLive = room.may("punch") && !hasPunched && hasBegun;
  const isLull =
    game.phase === "rolling" ||
    game.phase === "reading" ||
    (game.phase === "tie" && !game.punch_open);
  const place = game.phase === "answering" ? game.queue.indexOf(room.me) + 1 : 0;
  useEffect(() => void (isMyTurn && buzz([120, 60, 120])), [isMyTurn]);

  const press = (at: number) => {
    if (!isLive || room.isSending("punch")) return;
    room.race({ kind: "punch", at });
    buzz(40);
  };
  const button = useRef<HTMLButtonElement>(null);
  useRawTouch(button);
  useKeys((event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) press(momentOf(event));
  });

  return (
    <div class="punch-screen">
      <Screen
        say={say(game, room, hasPunched)}
        actions={game.saw_it ? <Undo /> : isLull && <Skip />}
      >
        <p class="spoken-only" aria-live="assertive">
          {"card" in game && [game.card.text, ...game.card.choices].join(" ")}
        </p>
        <QuestionOnPhone game={game} />
        <button
          type="button"
          ref={button}
          class="punch-pad"
          data-drummed="punch"
          data-state={isMyTurn ? "called" : hasPunched ? "down" : isLive ? "live" : "idle"}
          aria-disabled={!isLive}
          {...onLanding(press)}
        >
          <Fit ratio={1}>
            <span class="punch">
              <span class="spoken-only">{t("dawak.punch")}</span>
              <span aria-hidden="true">
                {isMyTurn ? (
                  <span class="say-it">
                    {t("dawak.say")}
                    <Countdown until={game.ends_at} urgent={3} />
                  </span>
                ) : place ? (
                  <b>{t("dawak.place", { n: place })}</b>
                ) : (
                  <img src={fist} alt="" draggable={false} />
                )}
              </span>
            </span>
          </Fit>
        </button>
      </Screen>
    </div>
  );
}

/** Its place is kept from the roll on, so that the Punch does not move under a thumb. */
export function QuestionOnPhone({ game }: { game: Game }) {
  if (!game.settings.on_phones && !isPoll(game)) return null;
  const isAsked = game.phase === "question" || game.phase === "answering";
  // Choices that are its subject belong to the question, unless they stand below it anyway.
  const listed = isAsked && !game.choices ? game.card.choices : [];
  const text = isAsked ? [game.card.text ?? "", ...listed].join(" · ") : "";
  return (
    <div
      class="on-phone"
      style={{ fontSize: `${Math.min(1, Math.sqrt(FITS / text.length))}em` }}
      aria-hidden="true"
    >
      {isAsked ? <Unrolling game={game} text={text} /> : <Die row={game.row} />}
    </div>
  );
}

function say(game: Game, room: Room, hasPunched: boolean): string {
  const moderator = { name: room.name(game.moderator) };
  if (game.wrote_it) return t("dawak.wrote_it");
  if (game.saw_it) return t("dawak.saw_it");
  if (game.out.includes(room.me)) return t("dawak.out");
  if (game.phase !== "rolling" && game.phase !== "reading" && game.benched.includes(room.me))
    return t("dawak.benched");
  switch (game.phase) {
    case "rolling":
      return t("dawak.rolls", moderator);
    case "reading":
      return t("dawak.get_ready");
    case "question":
      return t(hasPunched ? "dawak.punched" : "dawak.know_it");
    case "tie":
      return `${t("dawak.tie")} ${tieText(game, room)}`;
    case "answering":
      if (game.queue[0] === room.me) return t("dawak.say_it");
      return t(hasPunched ? "dawak.in_line" : "dawak.join_line", {
        name: room.name(game.queue[0]),
      });
  }
}
