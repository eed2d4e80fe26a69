import "../../kit/ui/style.css";
import "./tv.css";
import { useEffect } from "preact/hooks";
import { GAMES } from "../../games/tv";
import type { TvGame } from "../../kit/contract";
import { RoomContext, useLive, useRoom } from "../../kit/room";
import { Button } from "../../kit/ui/Button";
import { Logo } from "../../kit/ui/Logo";
import { mount } from "../../kit/ui/mount";
import { Notices } from "../../kit/ui/Notices";
import { useOpening } from "../../kit/ui/Opening";
import { explain, t } from "../../kit/ui/text";
import { stayAwake } from "../../kit/ui/wake";
import { boot } from "../../net/boot";
import type { AnyGame } from "../../net/protocol";
import { Session } from "../../net/session";
import { galleryKey, hostToken } from "../../net/storage";
import { Controls } from "./Controls";
import { Lobby } from "./Lobby";
import { Opening } from "./Opening";
import { Paused } from "./Paused";

const code = boot.code ?? "";
if (boot.host_token) hostToken(code).set(boot.host_token);
const session = new Session(code, { role: "screen", token: hostToken(code).get() }).start();

function Tv() {
  const room = useLive(session);
  const gallery = room?.view.gallery;
  useEffect(() => {
    if (gallery && session.token) galleryKey(gallery).set(session.token);
  }, [gallery]);
  const isOut = ["replaced", "refused", "damaged"].includes(session.status);
  return (
    <div
      class="tv"
      data-game={room?.view.game?.name}
      data-phase={room && (room.view.game?.phase ?? "lobby")}
    >
      {room && !isOut ? (
        <RoomContext.Provider value={room}>
          <Show />
        </RoomContext.Provider>
      ) : (
        <OffAir />
      )}
      <Controls />
      <Notices session={session} />
    </div>
  );
}

function Show() {
  const { game, paused } = useRoom().view;
  const box = game && GAMES[game.name];
  if (paused) return <Paused reason={paused} />;
  return box ? <Game box={box} game={game} /> : <Lobby />;
}

function Game({ box, game }: { box: TvGame; game: AnyGame }) {
  const slide = useOpening(box, game);
  return slide ? <Opening box={box} slide={slide} /> : <box.Stage game={game} />;
}

function OffAir() {
  const { status, refusal } = session;
  return (
    <main class="off-air stack centred">
      <Logo />
      <h1>
        {status === "replaced"
          ? t("link.replaced")
          : refusal
            ? explain(refusal)
            : t("link.connecting")}
      </h1>
      {status === "replaced" && (
        <Button look="main" onClick={() => session.start()}>
          {t("link.play_here")}
        </Button>
      )}
      {status === "damaged" && <Button onClick={() => session.start()}>{t("link.retry")}</Button>}
      {(status === "refused" || status === "damaged") && (
        <a class="button main" href="tv">
          {t("home.host")}
        </a>
      )}
    </main>
  );
}

stayAwake();
mount(<Tv />);
