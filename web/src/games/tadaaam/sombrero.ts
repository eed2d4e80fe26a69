import { useHasPassed } from "../../kit/ui/clock";
import { t } from "../../kit/ui/text";
import { type Tadaaam, useRoom } from "./view";

const SHOWN_FOR = 5000;

/** How the vote ended, for a few seconds after it did. */
export function useVoteResult({ last_vote: result, vote }: Tadaaam): string | false {
  const room = useRoom();
  const isOld = useHasPassed((result?.at ?? 0) + SHOWN_FOR);
  if (!result || isOld || vote) return false;
  return t(result.agreed ? "sombrero.agreed" : "sombrero.refused", {
    name: room.name(result.warned),
  });
}
