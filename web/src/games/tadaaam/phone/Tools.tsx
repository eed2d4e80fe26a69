import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { COLOURS, ERASER, PAPER, WIDTHS } from "../../../kit/ink/paint";
import type { Nib } from "../../../kit/ink/pen";
import { Button, IconButton } from "../../../kit/ui/Button";
import { useBack } from "../../../kit/ui/back";
import { t } from "../../../kit/ui/text";

interface Props {
  nib: Nib;
  setNib(nib: Nib): void;
  undo?(): void;
  redo?(): void;
  clear?(): void;
  done(): void;
}

export function Tools({ nib, setNib, undo, redo, clear, done }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const [colour, setColour] = useState(0); // To go back to after the eraser.
  const isErasing = nib.colour === ERASER;
  const pick = (next: Nib) => {
    if (next.colour !== ERASER) setColour(next.colour);
    setNib(next);
    setIsOpen(false);
  };
  const wipe = () => {
    clear?.();
    setIsOpen(false);
  };
  return (
    <div class="tools">
      <Dab
        nib={{ ...nib, colour }}
        label={t("pen")}
        pressed={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      />
      <IconButton
        icon="eraser"
        label={t("pen.eraser")}
        pressed={isErasing}
        onClick={() => pick({ ...nib, colour: isErasing ? colour : ERASER })}
      />
      <IconButton repeats icon="undo" label={t("pen.undo")} disabled={!undo} onClick={undo} />
      <IconButton repeats icon="redo" label={t("pen.redo")} disabled={!redo} onClick={redo} />
      <Button look="right" onClick={done}>
        {t("tadaaam.done")}
      </Button>
      {isOpen && (
        <Palette close={() => setIsOpen(false)}>
          {COLOURS.map(({ name }, i) => (
            <div key={name} class="paint">
              <Dab
                nib={{ colour: i, width: 2 }}
                label={t(`pen.${name}`)}
                pressed={i === nib.colour}
                onClick={() => pick({ ...nib, colour: i })}
              />
              <span aria-hidden="true">{t(`pen.${name}`)}</span>
            </div>
          ))}
          <div class="palette-row">
            {WIDTHS.map(({ name }, i) => (
              <Dab
                key={name}
                nib={{ colour, width: i }}
                label={t(`pen.${name}`)}
                pressed={i === nib.width}
                onClick={() => pick({ ...nib, width: i })}
              />
            ))}
            <IconButton icon="bin" label={t("pen.clear")} disabled={!clear} onClick={wipe} />
          </div>
        </Palette>
      )}
    </div>
  );
}

function Palette({ close, children }: { close(): void; children: ComponentChildren }) {
  useBack(close);
  return <div class="palette">{children}</div>;
}

function Dab(props: { nib: Nib; label: string; pressed: boolean; onClick(): void }) {
  const { nib, label, pressed, onClick } = props;
  return (
    <button type="button" class="round" aria-label={label} aria-pressed={pressed} onClick={onClick}>
      <svg viewBox="-24 -24 48 48" aria-hidden="true">
        <circle r="19" fill={PAPER} />
        <circle r={[5, 10, 17][nib.width]} fill={COLOURS[nib.colour]?.value} />
      </svg>
    </button>
  );
}
