import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import sofa from "../../../art/sofa.svg";
import { GAMES } from "../../games/phone";
import type { PhoneGame } from "../../kit/contract";
import { GamesOnOffer } from "../../kit/phone/Podium";
import { Screen, Waiting } from "../../kit/phone/Screen";
import { RoomContext, useLive, useRoom } from "../../kit/room";
import { buzz } from "../../kit/sound";
import { Button } from "../../kit/ui/Button";
import { ClaimQuestion } from "../../kit/ui/ClaimQuestion";
import { whoHolds } from "../../kit/ui/hold";
import { News, Notices } from "../../kit/ui/Notices";
import { useOpening } from "../../kit/ui/Opening";
import { ownCardsLeft } from "../../kit/ui/own-cards";
import { TimeBar } from "../../kit/ui/TimeBar";
import { explain, t } from "../../kit/ui/text";
import type { Hello } from "../../net/messages";
import type { AnyGame } from "../../net/protocol";
import type { Session } from "../../net/session";
import { galleryKey } from "../../net/storage";
import { Bar } from "./Bar";
import { ClaimRefused, ClaimWaiting } from "./Claim";
import { useEarpiece } from "./earpiece";
import { Finish } from "./Finish";
import { Veil } from "./host/Veil";
import { Lobby } from "./Lobby";
import { Opening } from "./Opening";

interface Props {
  session: Session;
  /** Comes in anew with this hello, or else by way of the join page. */
  again(hello?: Omit<Hello, "type">): void;
}

/** The phone of someone who is in the room, or was. */
export function Seated({ session, again }: Props) {
  const room = useLive(session);
  const gallery = room?.isCaptain && room.view.gallery;
  useEffect(() => {
    if (gallery) galleryKey(gallery).set(session.token);
  }, [gallery, session.token]);

  const { lostSeat: claims, token: new_token } = session;
  if (claims) {
    return (
      <Outside say={t("claim.moved")}>
        <Button look="main" onClick={() => again({ role: "audience", claims, new_token })}>
          {t("claim.back")}
        </Button>
        <Button look="quiet" onClick={() => again()}>
          {t("link.join_again")}
        </Button>
      </Outside>
    );
  }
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
    const wasClaiming = room?.view.claims.some(({ claimant }) => claimant === room.me);
    return (
      <Outside say={why ? explain(why) : t(wasClaiming ? "claim.denied" : "link.out")}>
        <Button look="main" onClick={why && why.code === "no_such_room" ? goHome : () => again()}>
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
  if (!room || session.refusal?.code === "newer_data") return <Outside say={why} />;
  return (
    <RoomContext.Provider value={room}>
      <div class="phone" data-phase={room.view.game?.phase ?? "lobby"}>
        <Bar />
        <Body />
      </div>
      <TimeBar />
      <ClaimQuestion />
      <ClaimRefused />
      <Notices session={session}>
        <RoomNews />
      </Notices>
    </RoomContext.Provider>
  );
}

function RoomNews() {
  const room = useRoom();
  const { isCaptain, view, name, me } = room;
  const { hold, clock_runs } = view.game?.auto ?? {};
  const [wasCaptain, setWasCaptain] = useState(isCaptain);
  const isNew = isCaptain && !wasCaptain;
  useEffect(() => (isCaptain ? void (isNew && buzz(80)) : setWasCaptain(false)), [isCaptain]);
  const absent = view.stands_in_for;
  const promotion = absent ? t("captain.stand_in", { name: name(absent) }) : t("captain.now");
  return (
    <>
      <News text={isNew && promotion} />
      <News text={(hold?.by !== me || !!clock_runs) && whoHolds(room)} />
      <News text={isCaptain && ownCardsLeft(view.game)} />
    </>
  );
}

const ON_OFFER = Object.keys(GAMES);

function Body() {
  const room = useRoom();
  const { game, paused, claims } = room.view;
  const box = game && GAMES[game.name];
  useEarpiece();
  if (claims.some((claim) => claim.claimant === room.me)) return <ClaimWaiting />;
  if (room.seat?.resting) return <Resting />;
  if (paused) return <Paused reason={paused} />;
  if (!box) return <Lobby />;
  return (
    <Veil>
      <GamesOnOffer.Provider value={ON_OFFER}>
        <Game box={box} game={game} />
      </GamesOnOffer.Provider>
    </Veil>
  );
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
      {reason !== "captain" && <Finish />}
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
