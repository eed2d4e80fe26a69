import { useCue } from "../../../kit/sound";
import { useBriefly } from "../../../kit/ui/clock";
import { t } from "../../../kit/ui/text";
import { HANDICAPS, PICTURES } from "../handicaps";
import type { Handicap } from "../view";

const SPIN = 2000;
const COLOURS = ["red", "yellow", "green", "blue", "purple", "orange"];

/** The server has already decided. The wheel spins to its result. */
export function Wheel({ on, result }: { on: Handicap[]; result: Handicap }) {
  const isSpinning = useBriefly(SPIN);
  useCue(isSpinning ? "rattle" : "right");
  return (
    <div class="wheel-scene">
      <svg class="wheel" viewBox="-110 -118 220 228" aria-hidden="true">
        <g class="disc">
          <g transform={`rotate(${-60 * HANDICAPS.indexOf(result)})`}>
            {HANDICAPS.map((handicap, place) => (
              <g key={handicap} transform={`rotate(${60 * place})`}>
                <path
                  d="M0 0L-52-90A104 104 0 0 1 52-90z"
                  fill={`var(--${on.includes(handicap) ? COLOURS[place] : "ground-raised"})`}
                />
                {on.includes(handicap) && (
                  <>
                    <circle cy="-68" r="29" fill="var(--paper)" />
                    <image href={PICTURES[handicap]} x="-23" y="-91" width="46" height="46" />
                  </>
                )}
              </g>
            ))}
          </g>
        </g>
        <circle r="13" fill="var(--paper)" />
        <path d="M-12-115h24L0-93z" fill="var(--paper)" />
      </svg>
      <div class="stack" aria-live="polite">
        {!isSpinning && (
          <div class="wheel-result paper stack centred">
            <img src={PICTURES[result]} alt="" />
            <h2>{t(`handicap.${result}`)}</h2>
            <p>{t(`handicap.${result}.how`)}</p>
          </div>
        )}
      </div>
    </div>
  );
}
