/** What the host page has and other screens lack: the panel, and the way to a remote. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type Room, useRoom } from "../../kit/room";
import { addresses } from "../../kit/ui/address";
import { Button, IconButton } from "../../kit/ui/Button";
import { ClubLink } from "../../kit/ui/ClubLink";
import { request, useFetched } from "../../kit/ui/request";
import { Careful, Sheet } from "../../kit/ui/Sheet";
import { t } from "../../kit/ui/text";
import { PANEL } from "../../net/storage";
import "./host.css";

export type Shown = "panel" | "remote" | null;

export const ShowToTheHost = createContext((_: Shown) => {});

export function HostButtons() {
  const show = useContext(ShowToTheHost);
  if (!useRoom().isHost) return null;
  return (
    <div class="host-buttons">
      <Button onClick={() => show("panel")}>{t("host.panel")}</Button>
      <ClubLink look="quiet" />
    </div>
  );
}

/** The phone's own page in a frame, so that it can do whatever a captain can. */
export function Panel() {
  const room = useRoom();
  const show = useContext(ShowToTheHost);
  const [page, problem] = useFetched(async () => pageWithCode(room, "panel"));
  // It would cover the game that it has just started.
  const isPlaying = !!room.view.game && room.view.game.phase !== "over";
  const [wasPlaying] = useState(isPlaying);
  useEffect(() => void (isPlaying && !wasPlaying && show(null)), [isPlaying]);
  return (
    <aside class="panel" aria-label={t("host.panel")}>
      <header>
        <Button look="quiet" onClick={() => show("remote")}>
          {t("host.remote")}
        </Button>
        <IconButton icon="close" label={t("close")} onClick={() => show(null)} />
      </header>
      {page ? <iframe name={PANEL} title={t("host.panel")} src={page} /> : <p>{problem}</p>}
    </aside>
  );
}

export function Remote() {
  const room = useRoom();
  const show = useContext(ShowToTheHost);
  const [isAskedFor, setIsAskedFor] = useState(false);
  const { has_remote } = room.view;
  useEffect(() => void (has_remote && setIsAskedFor(false)), [has_remote]);
  const drop = () => room.act({ kind: "drop_remote" });
  const close = () => {
    if (isAskedFor) drop(); // Someone may have taken a photo of the code.
    show(null);
  };
  const [address] = addresses();
  return (
    <Sheet title={t("host.remote")} onClose={close}>
      {has_remote ? (
        <>
          <p role="status">{t("host.remote.connected")}</p>
          <Careful
            label={t("host.remote.drop")}
            question={t("host.remote.drop.sure")}
            onConfirm={drop}
          />
        </>
      ) : isAskedFor && address ? (
        <PrivateCode address={address} />
      ) : (
        <>
          <p>{t(address ? "host.remote.how" : "tv.ask_address")}</p>
          <Button look="main" disabled={!address} onClick={() => setIsAskedFor(true)}>
            {t("host.remote.show")}
          </Button>
        </>
      )}
    </Sheet>
  );
}

function PrivateCode({ address }: { address: string }) {
  const room = useRoom();
  const [picture, problem] = useFetched(async () => {
    const link = `${address}/${await pageWithCode(room, "remote")}`;
    return URL.createObjectURL(await (await request("POST", "api/qr", null, link)).blob());
  });
  return (
    <div class="private-code stack centred">
      {picture && <img class="qr" src={picture} alt={t("host.remote.code")} />}
      <p>{problem || t("host.remote.scan")}</p>
    </div>
  );
}

/** The code is in the fragment, which no browser sends and no proxy logs. */
async function pageWithCode({ view, session }: Room, device: NonNullable<Shown>) {
  const url = `api/rooms/${view.code}/host-code?device=${device}`;
  const { code } = await (await request("POST", url, session.token)).json();
  return `${view.code}#host=${code}`;
}
