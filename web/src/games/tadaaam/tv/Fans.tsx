import { Snug } from "../../../kit/ui/Snug";
import { t } from "../../../kit/ui/text";
import type { Fan } from "../messages";

/** The audience's own tally. */
export function Fans({ fans }: { fans: Fan[] }) {
  if (!fans.length) return null;
  return (
    <ol class="fans" aria-label={t("audience.best")}>
      <li class="aside">{t("audience.best")}</li>
      {fans.map(({ name, points }, place) => (
        <li key={place}>
          <Snug class="name" text={name} /> <b>{points}</b>
        </li>
      ))}
    </ol>
  );
}
