/** Whether this tab is the room's host page, or only one more screen. */

import { useEffect, useState } from "preact/hooks";
import { useLive } from "../../kit/room";
import { boot } from "../../net/boot";
import { Session } from "../../net/session";
import { hostToken, keptHostToken, lastHosted } from "../../net/storage";

const code = boot.code ?? "";
if (boot.host_token) {
  hostToken(code).set(boot.host_token);
  keptHostToken(code).set(boot.host_token);
}

const connect = () => new Session(code, { role: "screen", token: hostToken(code).get() }).start();

/** `takeOver` is there while this browser has the host's token and this tab does not use it. */
export function useHosting() {
  const [session, setSession] = useState(connect);
  const room = useLive(session);
  const spare = session.token ? null : keptHostToken(code).get();
  const switchTo = (token: string | null) => {
    hostToken(code).set(token);
    session.stop();
    setSession(connect());
  };

  // Only as it opens: a second screen must not seize the room while the host page reloads.
  useEffect(() => {
    if (spare && room && !room.view.host_connected) switchTo(spare);
  }, [!room]);

  const hasGuests = !!session.token && !!room?.view.players.length;
  useEffect(() => {
    if (hasGuests && window === window.top) lastHosted.set({ code, at: Date.now() });
  }, [hasGuests]);

  // The token was for an earlier room of the same code.
  useEffect(() => {
    if (session.refusal?.code !== "unknown_token") return;
    keptHostToken(code).set(null);
    switchTo(null);
  }, [session.refusal]);

  return { session, room, takeOver: spare ? () => switchTo(spare) : undefined };
}
