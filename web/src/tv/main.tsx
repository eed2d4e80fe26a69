import "../ui/style.css";
import "./tv.css";
import { useEffect } from "preact/hooks";
import type { TvGame } from "../games/contract";
import { GAMES } from "../games/tv";
import { galleryKey, hostToken } from "../net/memory";
import { Party } from "../net/party";
import type { AnyGame } from "../net/protocol";
import { Button } from "../ui/Button";
import { boot } from "../ui/boot";
import { Logo } from "../ui/Logo";
import { mount } from "../ui/mount";
import { Notices } from "../ui/Notices";
import { useOpening } from "../ui/Opening";
import { RoomContext, useLive, useRoom } from "../ui/room";
import { explain, t } from "../ui/text";
import { stayAwake } from "../ui/wake";
import { Controls } from "./Controls";
import { Lobby } from "./Lobby";
import { Opening } from "./Opening";
import { Paused } from "./Paused";

const code = boot.code ?? "";
if (boot.host_token) hostToken(code).set(boot.host_token);
const party = new Party(code, { role: "screen", token: hostToken(code).get() }).start();

function Tv() {
  const room = useLive(party);
  const gallery = room?.view.gallery;
  useEffect(() => {
    if (gallery && party.token) galleryKey(gallery).set(party.token);
  }, [gallery]);
  const isOut = party.status === "replaced" || party.status === "refused";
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
      <Notices party={party} />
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
  const { status, refusal } = party;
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
        <Button look="main" onClick={() => party.start()}>
          {t("link.play_here")}
        </Button>
      )}
      {status === "refused" && (
        <a class="button main" href="tv">
          {t("home.host")}
        </a>
      )}
    </main>
  );
}

stayAwake();
mount(<Tv />);
