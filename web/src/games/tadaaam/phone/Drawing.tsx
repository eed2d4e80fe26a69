import { useEffect, useState } from "preact/hooks";
import { Ink } from "../../../kit/ink/Ink";
import { Picture } from "../../../kit/ink/Picture";
import type { Nib } from "../../../kit/ink/pen";
import { Waiting } from "../../../kit/phone/Screen";
import { buzz } from "../../../kit/sound";
import { Button, IconButton } from "../../../kit/ui/Button";
import { Countdown } from "../../../kit/ui/Countdown";
import { useHasPassed } from "../../../kit/ui/clock";
import { Sheet } from "../../../kit/ui/Sheet";
import { Splash } from "../../../kit/ui/Splash";
import { t } from "../../../kit/ui/text";
import type { Stroke } from "../../../net/protocol";
import { PICTURES } from "../handicaps";
import type { Easel } from "../messages";
import { lastMark, sketch, stored } from "../sketch";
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
  if (room.may("stroke")) return <AtTheEasel game={game} easel={easel} />;
  const resume = (
    <Button onClick={() => room.act({ kind: "resume" })}>{t("tadaaam.resume")}</Button>
  );
  return (
    <Waiting say={t("tadaaam.shutter_closed")} player={room.seat} actions={resume}>
      <p>{t("tadaaam.still_drawing", { names: room.names(game.waiting_for) })}</p>
      <Countdown until={game.stop_at} />
    </Waiting>
  );
}

function AtTheEasel({ game, easel }: Props) {
  const room = useRoom();
  const { handicap, other_half } = easel;
  const [nib, setNib] = useState<Nib>({ colour: 0, width: 1 });
  const [undone, setUndone] = useState<Stroke[][]>([]);
  const [peeking, setPeeking] = useState(false);
  const isHurry = useHasPassed(game.countdown_at);
  const isStopped = useHasPassed(game.stop_at);
  useEffect(() => buzz(isHurry ? [80, 60, 80] : 40), [isHurry]);

  // Bound to this phase, so that a stroke that ends after it cannot land on the next board.
  const { phase_id } = room.view;
  const mark = (stroke: Stroke, at?: number) =>
    room.act(
      stroke.points.length ? { ...stroke, kind: "stroke", at } : { kind: "clear" },
      phase_id,
    );
  const strokes = sketch(room, easel.half);
  const visible = handicap === "blind" ? [] : strokes;
  const other = stored(room, other_half);
  const word = game.word ?? "";
  const history = {
    undo() {
      setUndone([...undone, lastMark(strokes)]);
      room.act({ kind: "undo" });
    },
    redo() {
      for (const piece of undone[undone.length - 1] ?? []) mark(piece);
      setUndone(undone.slice(0, -1));
    },
    clear() {
      setUndone([]);
      room.act({ kind: "clear" });
    },
  };

  return (
    <main class={isHurry ? "easel hurry" : "easel"}>
      <div class="brief">
        {handicap && <img src={PICTURES[handicap]} alt="" />}
        <h1 aria-live="polite">
          <small>{t(`tadaaam.draw.${game.phase}`)}</small>
          <bdi class={word.length > 18 ? "long" : ""}>{word}</bdi>
        </h1>
        <ReadAloud word={word} />
        {room.may("swap") && (
          <IconButton
            icon="swap"
            label={t("tadaaam.other_word")}
            onClick={() => {
              setUndone([]);
              room.act({ kind: "swap" });
            }}
          />
        )}
        {other_half && (
          <IconButton icon="eye" label={t("tadaaam.peek")} onClick={() => setPeeking(true)} />
        )}
        <Countdown until={game.stop_at} />
      </div>
      <Canvas
        side={game.phase}
        strokes={visible}
        nib={isStopped ? null : nib}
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
        undo={strokes.length ? history.undo : undefined}
        redo={undone.length ? history.redo : undefined}
        clear={strokes.length ? history.clear : undefined}
        done={() => room.act({ kind: "done" })}
      />
      {peeking && (
        <Sheet title={t("tadaaam.peek")} onClose={() => setPeeking(false)}>
          <div class="paper">
            <Picture left={visible} right={other} label={word} />
          </div>
        </Sheet>
      )}
      {isStopped && <Splash text={t("tadaaam.stop")} tone="stop" />}
    </main>
  );
}
