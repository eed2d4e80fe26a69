import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import sofa from "../../art/sofa.svg";
import type { PhoneGame } from "../games/contract";
import { GAMES } from "../games/phone";
import { galleryKey } from "../net/memory";
import type { Party } from "../net/party";
import type { AnyGame } from "../net/protocol";
import { Button } from "../ui/Button";
import { Notices } from "../ui/Notices";
import { useOpening } from "../ui/Opening";
import { RoomContext, useLive, useRoom } from "../ui/room";
import { explain, t } from "../ui/text";
import { Bar } from "./Bar";
import { Claim, ClaimWaiting } from "./Claim";
import { Lobby } from "./Lobby";
import { Opening } from "./Opening";
import { Screen, Waiting } from "./Screen";

/** The phone of someone who is in the room, or was. */
export function Seated({ party, onOut }: { party: Party; onOut(): void }) {
  const room = useLive(party);
  const gallery = room?.isCaptain && room.view.gallery;
  useEffect(() => {
    if (gallery) galleryKey(gallery).set(party.token);
  }, [gallery, party.token]);

  if (party.status === "replaced") {
    return (
      <Outside say={t("link.replaced")}>
        <Button look="main" onClick={() => party.start()}>
          {t("link.play_here")}
        </Button>
      </Outside>
    );
  }
  if (party.status === "kicked" || party.status === "refused") {
    const why = party.status === "refused" && party.refusal;
    return (
      <Outside say={why ? explain(why) : t("link.out")}>
        <Button look="main" onClick={why && why.code === "no_such_room" ? goHome : onOut}>
          {t("link.join_again")}
        </Button>
      </Outside>
    );
  }
  if (!room) return <Outside say={t("link.connecting")} />;
  return (
    <RoomContext.Provider value={room}>
      <div class="phone" data-phase={room.view.game?.phase ?? "lobby"}>
        <Bar />
        <Body />
      </div>
      <Claim />
      <Notices party={party} />
    </RoomContext.Provider>
  );
}

function Body() {
  const room = useRoom();
  const { game, paused, claims } = room.view;
  const box = game && GAMES[game.name];
  if (claims.some((claim) => claim.claimant === room.me)) return <ClaimWaiting />;
  if (room.seat?.resting) return <Resting />;
  if (paused) return <Paused reason={paused} />;
  return box ? <Game box={box} game={game} /> : <Lobby />;
}

function Game({ box, game }: { box: PhoneGame; game: AnyGame }) {
  const slide = useOpening(box, game);
  const [skipped, setSkipped] = useState<number>();
  if (!slide || skipped === game.opening_ends) return <box.Play game={game} />;
  return <Opening slide={slide} onSkip={() => setSkipped(game.opening_ends)} />;
}

function Paused({ reason }: { reason: "captain" | "too_few" | "fault" }) {
  const room = useRoom();
  const actions = room.isCaptain && (
    <>
      {reason !== "too_few" && (
        <Button look="main" onClick={() => room.act({ kind: "pause", paused: false })}>
          {t("pause.resume")}
        </Button>
      )}
      {reason !== "captain" && (
        <Button onClick={() => room.act({ kind: "end_game" })}>{t("menu.end_game")}</Button>
      )}
    </>
  );
  return (
    <Screen say={t(`pause.${reason}`)} actions={actions}>
      <img class="hero" src={sofa} alt="" />
    </Screen>
  );
}

function Resting() {
  const room = useRoom();
  const back = (
    <Button look="main" onClick={() => room.act({ kind: "rest", resting: false })}>
      {t("rest.back")}
    </Button>
  );
  return <Waiting say={t("rest.away")} player={room.seat} actions={back} />;
}

function Outside({ say, children }: { say: string; children?: ComponentChildren }) {
  return (
    <div class="phone outside">
      <Screen say={say} actions={children}>
        <img class="hero" src={sofa} alt="" />
      </Screen>
    </div>
  );
}

function goHome() {
  location.assign(document.baseURI);
}
