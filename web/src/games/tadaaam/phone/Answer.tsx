import { Screen } from "../../../kit/phone/Screen";
import { Skip } from "../../../kit/phone/Skip";
import { Button } from "../../../kit/ui/Button";
import { count, list, t } from "../../../kit/ui/text";
import { Board } from "../Board";
import { verdict } from "../verdict";
import { type In, useRoom } from "../view";
import { Rulings } from "./Rulings";

export function Answer({ game }: { game: In<"answer"> }) {
  const room = useRoom();
  const gained = game.points[room.me] ?? (game.found ? 1 : 0);
  const wrong = game.guesses.flatMap(({ text, right }) => (text && !right ? [text] : []));
  const actions = (
    <>
      <p>
        {game.finders.includes(room.me) ? t("tadaaam.you_found") : verdict(game, room)}{" "}
        {gained > 0 && (
          <b class="code-tag">{t("tadaaam.for_you", { points: count("points", gained) })}</b>
        )}
      </p>
      {wrong.length > 0 && (
        <p class="aside">{t("tadaaam.wrong_guesses", { guesses: list(wrong, 4) })}</p>
      )}
      {game.tally && <p class="aside">{t("audience.tally", { n: game.tally })}</p>}
      <Rulings game={game} />
      {room.may("next") ? (
        <Button look="main" onClick={() => room.act({ kind: "next" })}>
          {t("next")}
        </Button>
      ) : (
        <Skip />
      )}
    </>
  );
  return (
    <Screen say={<bdi class="the-word">{game.word}</bdi>} actions={actions}>
      <Board game={game} />
    </Screen>
  );
}
