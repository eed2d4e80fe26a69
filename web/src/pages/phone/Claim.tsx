/** Moving a seat to another phone, which the captain has to approve. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayerPicker } from "../../kit/phone/PlayerPicker";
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

/** A watcher asks for a seat that they had. */
export function AskForSeat({ title, close }: { title: string; close(): void }) {
  const room = useRoom();
  return (
    <Sheet title={title} onClose={close}>
      <PlayerPicker
        players={room.view.players}
        onPick={({ id }) => {
          room.act({ kind: "claim_seat", player: id });
          close();
        }}
      />
    </Sheet>
  );
}

/** A claim that ends with no seat, and that this phone did not take back, was turned down. */
export function ClaimRefused() {
  const room = useRoom();
  const isClaiming = room.view.claims.some(({ claimant }) => claimant === room.me);
  const isTakenBack = room.pending.some(
    ({ action }) => action.kind === "claim_seat" && !action.player,
  );
  const isWaiting = useRef(false);
  const [isRefused, setIsRefused] = useState(false);
  useLayoutEffect(() => {
    if (isWaiting.current && !isClaiming) setIsRefused(true);
    isWaiting.current = isClaiming && !isTakenBack;
  }, [isClaiming, isTakenBack]);
  if (!isRefused || room.session.role !== "audience") return null;
  return <AskForSeat title={t("claim.refused")} close={() => setIsRefused(false)} />;
}
