import { t } from "./text";

export function Logo({ text = t("name") }: { text?: string }) {
  return (
    <span class="logo" role="img" aria-label={text}>
      {Array.from(text, (letter, place) => (
        <span key={place}>{letter}</span>
      ))}
    </span>
  );
}
