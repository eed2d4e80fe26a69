import { useEffect, useState } from "preact/hooks";
import { Ink } from "../../../kit/ink/Ink";
import { Picture } from "../../../kit/ink/Picture";
import type { Nib } from "../../../kit/ink/pen";
import { Waiting } from "../../../kit/phone/Screen";
import { buzz } from "../../../kit/sound";
import { Button, IconButton } from "../../../kit/ui/Button";
import { Countdown } from "../../../kit/ui/Countdown";
import { useHasPassed } from "../../../kit/ui/clock";
import { Careful, Sheet } from "../../../kit/ui/Sheet";
import { Snug } from "../../../kit/ui/Snug";
import { Splash } from "../../../kit/ui/Splash";
import { t } from "../../../kit/ui/text";
import type { Stroke } from "../../../net/protocol";
import { Sketch } from "../Board";
import { PICTURES } from "../handicaps";
import type { Easel } from "../messages";
import { hasInk, isShutterClosed, lastMark, sketch, stored } from "../sketch";
import { type In, type Side, useRoom } from "../view";
import { Canvas } from "./Canvas";
import "./easel.css";
import { ReadAloud } from "./ReadAloud";
import { Tools } from "./Tools";

interface Props {
  game: In<Side>;
  easel: Easel;
}

export function Drawing({ game, easel }: Props) {
  const room = useRoom();
  if (!isShutterClosed(room, easel.half)) return <AtTheEasel game={game} easel={easel} />;
  const others = game.waiting_for.filter((player) => player !== room.me);
  return (
    <Waiting say={t("tadaaam.shutter_closed")} player={room.seat}>
      {others.length > 0 && <p>{t("tadaaam.still_drawing", { names: room.names(others) })}</p>}
      <Countdown until={game.stop_at} />
      {/* Not under the thumb, where a slow second tap on Done would find it. */}
      <Button onClick={() => room.act({ kind: "resume", ...on(easel) })}>
        {t("tadaaam.resume")}
      </Button>
    </Waiting>
  );
}

/** An action that names its half and its moment still counts if it arrives after Stop! */
function on({ half }: Easel, at = performance.now()) {
  return { half, at };
}

function AtTheEasel({ game, easel }: Props) {
  const room = useRoom();
  const { handicap, other_half } = easel;
  const [nib, setNib] = useState<Nib>({ colour: 0, width: 1 });
  const [undone, setUndone] = useState<Stroke[][]>([]);
  const [peeking, setPeeking] = useState(false);
  const [isLooking, setIsLooking] = useState(false);
  const isHurry = useHasPassed(game.countdown_at);
  const isStopped = useHasPassed(game.stop_at);
  useEffect(() => buzz(isHurry ? [80, 60, 80] : 40), [isHurry]);

  const send = (kind: "undo" | "clear" | "done") => room.act({ kind, ...on(easel) });
  const mark = (stroke: Stroke, at?: number) =>
    stroke.points.length
      ? room.act({ ...stroke, kind: "stroke", ...on(easel, at) })
      : send("clear");
  const swap = () => {
    setUndone([]);
    room.act({ kind: "swap" });
  };
  const isLocked = isStopped || room.isSending("swap");
  const strokes = sketch(room, easel.half);
  const visible = handicap === "blind" ? [] : strokes;
  const other = stored(room, other_half);
  const word = game.word ?? "";
  const history = {
    undo() {
      setUndone([...undone, lastMark(strokes)]);
      send("undo");
    },
    redo() {
      for (const piece of undone[undone.length - 1] ?? []) mark(piece);
      setUndone(undone.slice(0, -1));
    },
    clear() {
      setUndone([]);
      send("clear");
    },
  };

  return (
    <main class={isHurry ? "easel hurry" : "easel"}>
      <div class="brief">
        {game.sketch ? (
          <button type="button" class="sketch" aria-label={word} onClick={() => setIsLooking(true)}>
            <Sketch halves={game.sketch} label={word} />
          </button>
        ) : (
          handicap && <img src={PICTURES[handicap]} alt="" />
        )}
        <h1 aria-live="polite">
          <small>{t(`tadaaam.draw.${game.phase}`)}</small>
          <Snug text={word} />
        </h1>
        <ReadAloud word={word} />
        {room.may("swap") &&
          (hasInk(strokes) ? (
            <Careful
              icon="swap"
              label={t("tadaaam.other_word")}
              question={t("tadaaam.swap.sure")}
              onConfirm={swap}
            />
          ) : (
            <IconButton icon="swap" label={t("tadaaam.other_word")} onClick={swap} />
          ))}
        {other_half && (
          <IconButton icon="eye" label={t("tadaaam.peek")} onClick={() => setPeeking(true)} />
        )}
        <Countdown until={game.stop_at} />
      </div>
      <Canvas
        side={game.phase}
        strokes={visible}
        nib={isLocked ? null : nib}
        handicap={handicap}
        onStroke={(stroke, at) => {
          setUndone([]);
          mark(stroke, at);
        }}
      >
        {other_half && <Ink strokes={other} />}
      </Canvas>
      <Tools
        nib={nib}
        setNib={setNib}
        undo={strokes.length && !isLocked ? history.undo : undefined}
        redo={undone.length && !isLocked ? history.redo : undefined}
        clear={hasInk(strokes) && !isLocked ? history.clear : undefined}
        done={() => send("done")}
      />
      {peeking && (
        <Sheet title={t("tadaaam.peek")} onClose={() => setPeeking(false)}>
          <div class="paper">
            <Picture left={visible} right={other} label={word} />
          </div>
        </Sheet>
      )}
      {isLooking && game.sketch && (
        <Sheet title={word} onClose={() => setIsLooking(false)}>
          <div class="paper">
            <Sketch halves={game.sketch} label={word} />
          </div>
        </Sheet>
      )}
      {isStopped && <Splash text={t("tadaaam.stop")} tone="stop" />}
    </main>
  );
}
