/** Moving a seat to another phone, which the captain has to approve. */

import { Button } from "../ui/Button";
import { useRoom } from "../ui/room";
import { Sheet } from "../ui/Sheet";
import { t } from "../ui/text";
import { Waiting } from "./Screen";

export function Claim() {
  const room = useRoom();
  const claim = room.view.claims.find(
    (each) => room.isCaptain || (room.seat && each.anyone_may_grant),
  );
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
