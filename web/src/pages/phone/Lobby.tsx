import { useState } from "preact/hooks";
import { GAMES } from "../../games/phone";
import type { PhoneGame } from "../../kit/contract";
import { Places } from "../../kit/phone/Places";
import { Screen } from "../../kit/phone/Screen";
import { useRoom } from "../../kit/room";
import { addresses } from "../../kit/ui/address";
import { Button } from "../../kit/ui/Button";
import { useBriefly } from "../../kit/ui/clock";
import { Invite } from "../../kit/ui/Invite";
import { Lessons } from "../../kit/ui/Lessons";
import { planInWords } from "../../kit/ui/plan";
import { Sheet } from "../../kit/ui/Sheet";
import { Snug } from "../../kit/ui/Snug";
import { Stars } from "../../kit/ui/Stars";
import { count, t } from "../../kit/ui/text";
import { useUsualWish } from "../../kit/ui/wish";
import type { PlanView } from "../../net/messages";
import { AllowHolds } from "./AllowHolds";
import { TakeSeat } from "./Claim";
import { hasCards } from "./cards/api";
import { Cards, Shortage } from "./cards/Cards";
import { WriteCard } from "./cards/WriteCard";
import { Safety } from "./Safety";
import { Seats } from "./Seats";
import { Wishes } from "./Wishes";

// Start stands where "Switch games" or "Let me in!" just did, and begins a game for everyone.
const A_SLOW_DOUBLE_TAP = 1000;

export function Lobby() {
  const room = useRoom();
  const { plan, evening, guests_may_write } = room.view;
  const game = plan && GAMES[plan.game];
  if (!plan || !game) return null;
  if (room.isCaptain) return <CaptainsLobby plan={plan} game={game} />;
  const note = <p class="aside">{t("lobby.captain_starts", { name: room.whoLeads })}</p>;
  return (
    <Screen
      say={t("lobby.in", { game: game.title() })}
      actions={[
        room.seat && guests_may_write && hasCards(plan) && <WriteCard key="write" plan={plan} />,
        <TakeSeat key="sit" />,
        note,
      ]}
    >
      {evening ? (
        <div class="stack">
          <h2>{count("evening", evening.games)}</h2>
          <Places scores={evening.stars} unit={(n) => <Stars n={n} />} />
        </div>
      ) : (
        <div class="paper teaser">
          <Lessons lessons={game.lessons(room.view)} />
        </div>
      )}
    </Screen>
  );
}

function CaptainsLobby({ plan, game }: { plan: PlanView; game: PhoneGame }) {
  const room = useRoom();
  const [open, setOpen] = useState<"settings" | "seats" | "cards" | null>(null);
  const close = () => setOpen(null);
  const isTooSoon = useBriefly(A_SLOW_DOUBLE_TAP);
  useUsualWish();
  const { settings } = plan;
  const change = (changes: Record<string, unknown>) =>
    room.act({ kind: "plan", game: plan.game, settings: changes });
  const missing = plan.players_missing;
  const actions = (
    <>
      {hasCards(plan) && (plan.cards.missing || plan.cards.left_out) ? (
        <Shortage plan={plan} />
      ) : missing > 0 && plan.takes_wishes && !plan.follows_wish ? (
        <Snug class="aside plan" text={t("lobby.or_pick_a_length")} />
      ) : room.view.on_a_call && addresses().length ? (
        <Invite />
      ) : (
        <Snug class="aside plan" text={planInWords(room, plan, game)} />
      )}
      <div class="side-by-side">
        <Button onClick={() => setOpen("seats")}>{t("seats")}</Button>
        {plan.cards && <Button onClick={() => setOpen("cards")}>{t("own.cards")}</Button>}
        <Button onClick={() => setOpen("settings")}>{t("settings")}</Button>
      </div>
      <Button
        look="main"
        disabled={isTooSoon || missing > 0 || room.isSending("plan") || room.isSending("wish")}
        onClick={() => room.act({ kind: "start", game: plan.game, settings })}
      >
        {missing > 0 ? count("lobby.missing", missing) : t("lobby.start", { game: game.title() })}
      </Button>
    </>
  );
  return (
    <Screen say={t(room.isHost ? "lobby.host_picks" : "lobby.you_pick")} actions={actions}>
      <div class="stack shelf">
        <div class="side-by-side">
          {Object.entries(GAMES).map(([name, box]) => (
            <button
              key={name}
              type="button"
              class="box"
              aria-pressed={name === plan.game}
              onClick={() => room.act({ kind: "plan", game: name })}
            >
              <img src={box.cover} alt="" />
              {box.title()}
            </button>
          ))}
        </div>
        <p class="tagline">{game.tagline(settings)}</p>
        {plan.takes_wishes && <Wishes plan={plan} change={change} />}
        {game.QuickSettings && <game.QuickSettings settings={settings} change={change} />}
      </div>
      {open === "cards" && hasCards(plan) && <Cards plan={plan} close={close} />}
      {open === "seats" && <Seats close={close} />}
      {open === "settings" && (
        <Sheet title={t("settings")} onClose={close}>
          <game.Settings settings={settings} change={change} />
          <AllowHolds />
          <Safety />
        </Sheet>
      )}
    </Screen>
  );
}
