import sombrero from "../../../../art/sombrero.svg";
import { useCue } from "../../../kit/sound";
import { Avatar } from "../../../kit/ui/Avatar";
import { Countdown } from "../../../kit/ui/Countdown";
import { t } from "../../../kit/ui/text";
import type { Vote } from "../messages";
import { useRoom } from "../view";

export function SombreroVote({ vote }: { vote: Vote }) {
  const room = useRoom();
  const ballots = Object.values(vote.ballots);
  useCue("shout");
  return (
    <div class="over-stage">
      <section class="sombrero-vote paper stack centred" aria-live="polite">
        <span class="head">
          <Avatar player={room.player(vote.warned)} />
          <img class="hat" src={sombrero} alt="" />
        </span>
        <h2>{t("sombrero.ask", { name: room.name(vote.warned) })}</h2>
        <p>{t("sombrero.tally", { n: ballots.filter(Boolean).length, of: ballots.length })}</p>
        <Countdown until={vote.ends} />
      </section>
    </div>
  );
}
