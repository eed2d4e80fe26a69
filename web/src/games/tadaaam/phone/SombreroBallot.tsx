import { useEffect } from "preact/hooks";
import sombrero from "../../../../art/sombrero.svg";
import { buzz } from "../../../kit/sound";
import { Button } from "../../../kit/ui/Button";
import { Snug } from "../../../kit/ui/Snug";
import { t } from "../../../kit/ui/text";
import { useVoteResult } from "../sombrero";
import { type Tadaaam, useRoom } from "../view";

/** A strip, not a sheet, so that nobody's drawing or guess is interrupted. */
export function SombreroBallot({ game }: { game: Tadaaam }) {
  const room = useRoom();
  const isAsked = room.may("agree") && !room.isSending("agree");
  const result = useVoteResult(game);
  useEffect(() => void (isAsked && buzz(80)), [isAsked]);
  if (result) {
    return (
      <div class="notices" role="status">
        <p class="notice">{result}</p>
      </div>
    );
  }
  if (!isAsked) return null;
  return (
    <section class="ballot paper" role="alert">
      <img class="small-hat" src={sombrero} alt="" />
      <Snug text={t("sombrero.ask", { name: room.name(game.vote?.warned) })} />
      <Button onClick={() => room.act({ kind: "agree", yes: false })}>{t("no")}</Button>
      <Button look="right" onClick={() => room.act({ kind: "agree", yes: true })}>
        {t("yes")}
      </Button>
    </section>
  );
}
