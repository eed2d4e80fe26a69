import { useBriefly } from "./clock";

/** A shout that fills the screen for a moment. Touches pass through it. */
export function Splash({ text, tone }: { text: string; tone: "stop" | "purple" }) {
  if (!useBriefly(1400)) return null;
  return (
    <div class={`splash ${tone}`} role="alert">
      <b>{text}</b>
    </div>
  );
}
