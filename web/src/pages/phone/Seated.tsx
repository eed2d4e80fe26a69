import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import sofa from "../../../art/sofa.svg";
import { GAMES } from "../../games/phone";
import type { PhoneGame } from "../../kit/contract";
import { Screen, Waiting } from "../../kit/phone/Screen";
import { RoomContext, useLive, useRoom } from "../../kit/room";
import { Button } from "../../kit/ui/Button";
import { Notices } from "../../kit/ui/Notices";
import { useOpening } from "../../kit/ui/Opening";
import { explain, t } from "../../kit/ui/text";
import type { AnyGame } from "../../net/protocol";
import type { Session } from "../../net/session";
import { galleryKey } from "../../net/storage";
import { Bar } from "./Bar";
import { Claim, ClaimRefused, ClaimWaiting } from "./Claim";
import { Lobby } from "./Lobby";
import { Opening } from "./Opening";

/** The phone of someone who is in the room, or was. */
export function Seated({ session, onOut }: { session: Session; onOut(): void }) {
  const room = useLive(session);
  const gallery = room?.isCaptain && room.view.gallery;
  useEffect(() => {
    if (gallery) galleryKey(gallery).set(session.token);
  }, [gallery, session.token]);

  if (session.status === "replaced") {
    return (
      <Outside say={t("link.replaced")}>
        <Button look="main" onClick={() => session.start()}>
          {t("link.play_here")}
        </Button>
      </Outside>
    );
  }
  if (session.status === "kicked" || session.status === "refused") {
    const why = session.status === "refused" && session.refusal;
    return (
      <Outside say={why ? explain(why) : t("link.out")}>
        <Button look="main" onClick={why && why.code === "no_such_room" ? goHome : onOut}>
          {t("link.join_again")}
        </Button>
      </Outside>
    );
  }
  const why = session.refusal ? explain(session.refusal) : t("link.connecting");
  if (session.status === "damaged") {
    return (
      <Outside say={why}>
        <Button look="main" onClick={() => session.start()}>
          {t("link.retry")}
        </Button>
        <Button look="quiet" onClick={goHome}>
          {t("link.other_room")}
        </Button>
      </Outside>
    );
  }
  if (!room) return <Outside say={why} />;
  return (
    <RoomContext.Provider value={room}>
      <div class="phone" data-phase={room.view.game?.phase ?? "lobby"}>
        <Bar />
        <Body />
      </div>
      <Claim />
      <ClaimRefused />
      <Notices session={session} />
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
