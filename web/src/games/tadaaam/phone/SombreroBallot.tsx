import { useEffect } from "preact/hooks";
import sombrero from "../../../../art/sombrero.svg";
import { buzz } from "../../../kit/sound";
import { Button } from "../../../kit/ui/Button";
import { t } from "../../../kit/ui/text";
import type { Vote } from "../messages";
import { useRoom } from "../view";

/** A strip, not a sheet, so that nobody's drawing or guess is interrupted. */
export function SombreroBallot({ vote }: { vote: Vote }) {
  const room = useRoom();
  const isAsked = room.may("agree");
  useEffect(() => void (isAsked && buzz(80)), [isAsked]);
  if (!isAsked) return null;
  return (
    <section class="ballot paper" role="alert">
      <img class="small-hat" src={sombrero} alt="" />
      <b>{t("sombrero.ask", { name: room.name(vote.warned) })}</b>
      <Button onClick={() => room.act({ kind: "agree", yes: false })}>{t("no")}</Button>
      <Button look="right" onClick={() => room.act({ kind: "agree", yes: true })}>
        {t("yes")}
      </Button>
    </section>
  );
}
