/** Moving a seat to another phone, which the captain has to approve. */

import { Waiting } from "../../kit/phone/Screen";
import { useRoom } from "../../kit/room";
import { Button } from "../../kit/ui/Button";
import { Sheet } from "../../kit/ui/Sheet";
import { t } from "../../kit/ui/text";

export function Claim() {
  const room = useRoom();
  const claim = room.view.claims.find(({ granters }) => granters.includes(room.me));
  if (!claim) return null;
  const answer = (yes: boolean) => room.act({ kind: "grant_seat", claimant: claim.claimant, yes });
  return (
    <Sheet title={t("claim.ask", { name: room.name(claim.player) })}>
      <div class="side-by-side">
        <Button onClick={() => answer(false)}>{t("no")}</Button>
        <Button look="right" onClick={() => answer(true)}>
          {t("yes")}
        </Button>
      </div>
    </Sheet>
  );
}

export function ClaimWaiting() {
  const room = useRoom();
  const claim = room.view.claims.find(({ claimant }) => claimant === room.me);
  const cancel = (
    <Button look="quiet" onClick={() => room.act({ kind: "claim_seat", player: null })}>
      {t("cancel")}
    </Button>
  );
  return <Waiting say={t("claim.waiting")} player={room.player(claim?.player)} actions={cancel} />;
}
