import { useState } from "preact/hooks";
import { GAMES } from "../../games/phone";
import { Toggle } from "../../kit/phone/controls";
import { GalleryLink } from "../../kit/phone/GalleryLink";
import { Hold } from "../../kit/phone/Hold";
import { Skip } from "../../kit/phone/Skip";
import { useRoom } from "../../kit/room";
import { Button } from "../../kit/ui/Button";
import { Invite } from "../../kit/ui/Invite";
import { Careful, Sheet } from "../../kit/ui/Sheet";
import { t } from "../../kit/ui/text";
import type { Regular } from "../../net/boot";
import type { RoomAction } from "../../net/messages";
import { AllowHolds } from "./AllowHolds";
import { AskForSeat, TakeSeat } from "./Claim";
import { useEarpiece } from "./earpiece";
import { Finish } from "./Finish";
import { Tools } from "./host/Tools";
import { NameForm } from "./NameForm";
import { Needs } from "./Needs";
import { isCalled, REGULARS, Regulars } from "./Regulars";
import { Safety } from "./Safety";
import { Scores } from "./Scores";
import { Seats } from "./Seats";

type Page = "name" | "seats" | "scores" | "claim" | "tools" | "more";

export function Menu({ close }: { close(): void }) {
  const room = useRoom();
  const { game, code, paused, locked } = room.view;
  const { seat, isCaptain, isHost } = room;
  const earpiece = useEarpiece();
  const GameMenu = game && GAMES[game.name]?.Menu;
  const [page, setPage] = useState<Page | null>(null);
  const does = (action: RoomAction) => () => {
    room.act(action);
    close();
  };

  const rename = async (name: string, avatar?: Regular["avatar"]) => {
    if (await room.act({ kind: "rename", name, avatar })) close();
  };

  if (page === "seats" && isCaptain) return <Seats close={close} />;
  if (page === "scores" && isCaptain && game) return <Scores close={close} />;
  if (page === "tools") return <Tools close={close} />;
  if (page === "claim") return <AskForSeat title={t("join.claim.which")} close={close} />;
  if (page === "name") {
    return (
      <Sheet key="name" title={t("menu.rename")} onClose={close}>
        <NameForm
          player={seat}
          room={room.view}
          label={t("save")}
          busy={room.isSending("rename")}
          onSubmit={rename}
        />
        {REGULARS.length > 0 && !room.view.hands_out_names && (
          <>
            <h3>{t("menu.other_regular")}</h3>
            <Regulars
              players={room.view.players}
              onPick={(regular) =>
                room.view.players.some(isCalled(regular.name)) ||
                rename(regular.name, regular.avatar)
              }
            />
          </>
        )}
      </Sheet>
    );
  }
  // A captain in a game has more to do, and gets the rest on a second page.
  const isLeading = isCaptain && game;
  const title = t("menu.room", { code });
  const theRest = (
    <>
      {earpiece && <Toggle label={t("menu.sound")} on={earpiece.isOn} onChange={earpiece.set} />}
      <GalleryLink />
      <TakeSeat close={close} />
      {!seat && !isHost && <Button onClick={() => setPage("claim")}>{t("join.claim")}</Button>}
      {seat && (
        <>
          <Button onClick={() => setPage("name")}>{t("menu.rename")}</Button>
          <Button onClick={does({ kind: "rest", resting: true })}>{t("menu.rest")}</Button>
          <Needs player={seat} own />
        </>
      )}
      {isCaptain && (
        <Toggle
          label={t("menu.lock")}
          on={locked}
          onChange={(on) => room.act({ kind: "lock", locked: on })}
        />
      )}
      {isCaptain && game?.auto && <AllowHolds />}
      {isCaptain && !isHost && <Safety />}
      {!isHost && (
        <Careful
          label={t("menu.leave")}
          question={t("menu.leave.sure")}
          onConfirm={does({ kind: "leave" })}
        />
      )}
    </>
  );
  if (page === "more") {
    return (
      <Sheet key="more" title={title} onClose={close}>
        {theRest}
      </Sheet>
    );
  }
  // The sheet grows upwards, so what comes and goes is at its top and moves nothing else.
  return (
    <Sheet title={title} onClose={close}>
      {GameMenu && !paused && <GameMenu game={game} close={close} />}
      {!paused && <Hold close={close} />}
      <Skip atOnce onSkip={close} />
      <Invite />
      {isHost && <Button onClick={() => setPage("tools")}>{t("host.tools")}</Button>}
      {isLeading && <Button onClick={() => setPage("scores")}>{t("menu.adjust")}</Button>}
      {isCaptain && (
        <div class="side-by-side">
          <Button onClick={() => setPage("seats")}>{t("seats")}</Button>
          {game && <Button onClick={() => setPage("more")}>{t("menu.more")}</Button>}
        </div>
      )}
      {isLeading ? (
        <div class="side-by-side">
          {!paused && (
            <Button onClick={does({ kind: "pause", paused: true })}>{t("menu.pause")}</Button>
          )}
          {game.phase !== "over" && <Finish onDone={close} />}
        </div>
      ) : (
        theRest
      )}
    </Sheet>
  );
}
