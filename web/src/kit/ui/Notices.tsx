import type { Session } from "../../net/session";
import { useBriefly } from "./clock";
import { explain, t } from "./text";

/** The last refusal, for a few seconds, and a quiet word while the link is down. */
export function Notices({ session, since }: { session: Session; since?: Session["refusal"] }) {
  const isFresh = useBriefly(4000, session.refusal) && session.refusal !== since;
  const isBlip = useBriefly(400, session.status);
  return (
    <div class="notices">
      <div role="alert">
        {session.refusal && isFresh && <p class="notice refusal">{explain(session.refusal)}</p>}
      </div>
      <div role="status">
        {session.status === "lost" && !isBlip && <p class="notice">{t("link.lost")}</p>}
      </div>
    </div>
  );
}
