import type { Party } from "../net/party";
import { useBriefly } from "./clock";
import { explain, t } from "./text";

/** The last refusal, for a few seconds, and a quiet word while the link is down. */
export function Notices({ party, since }: { party: Party; since?: Party["refusal"] }) {
  const isFresh = useBriefly(4000, party.refusal) && party.refusal !== since;
  const isBlip = useBriefly(400, party.status);
  return (
    <div class="notices">
      <div role="alert">
        {party.refusal && isFresh && <p class="notice refusal">{explain(party.refusal)}</p>}
      </div>
      <div role="status">
        {party.status === "lost" && !isBlip && <p class="notice">{t("link.lost")}</p>}
      </div>
    </div>
  );
}
