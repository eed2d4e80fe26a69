import { Screen } from "../../../kit/phone/Screen";
import { buzz } from "../../../kit/sound";
import { t } from "../../../kit/ui/text";
import { Figure } from "../Figure";
import { HANDS } from "../messages";
import { Ring } from "../Ring";
import { type In, useRoom } from "../view";

export function Snatch({ game }: { game: In<"snatch"> }) {
  const room = useRoom();
  const isRacing = game.racers.includes(room.me);
  const held = game.ring.filter((figure) => game.holders[figure] === room.me);
  const grab = (figure: string, at: number) => {
    room.race({ kind: "grab", figure, at });
    buzz(30);
  };
  const say = game.wanted
    ? [t("dawak.grab_this"), <Figure key="wanted" id={game.wanted} />]
    : game.text;
  const hands = isRacing ? (
    <ul class="hands" aria-label={t("dawak.hands")}>
      {Array.from({ length: HANDS }, (_, hand) => (
        <li key={hand}>{held[hand] ? <Figure id={held[hand]} /> : t("dawak.free_hand")}</li>
      ))}
    </ul>
  ) : (
    <p>{t("dawak.watch_snatch", { names: room.names(game.racers) })}</p>
  );
  return (
    <Screen say={say} actions={hands}>
      <Ring game={game} onGrab={room.may("grab") ? grab : undefined} />
    </Screen>
  );
}
