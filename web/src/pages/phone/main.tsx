import "../../kit/ui/style.css";
import "./phone.css";
import "./lobby.css";
import { useState } from "preact/hooks";
import { mount } from "../../kit/ui/mount";
import { stayAwake } from "../../kit/ui/wake";
import { boot } from "../../net/boot";
import type { Hello } from "../../net/messages";
import { Session } from "../../net/session";
import { lastTicket, type Ticket, tabTicket } from "../../net/storage";
import { Join } from "./Join";
import { Seated } from "./Seated";
import "../../kit/ui/large-text.css";

const code = boot.code ?? "";

function enter(hello: Omit<Hello, "type">): Session {
  const session = new Session(code, hello).start();
  let remembered = "";
  session.subscribe(() => {
    const { token, role, isOut } = session;
    const name = session.view?.players.find((player) => player.id === session.me)?.name ?? "";
    const ticket: Ticket | null = token && !isOut ? { code, role, token, name } : null;
    if (remembered === JSON.stringify(ticket)) return;
    remembered = JSON.stringify(ticket);
    tabTicket(code).set(ticket);
    if (window === window.top && (ticket || lastTicket.get()?.token === token))
      lastTicket.set(ticket);
  });
  return session;
}

function Phone() {
  const [session, setSession] = useState(() => {
    const ticket = tabTicket(code).get();
    return ticket && enter({ role: ticket.role, token: ticket.token });
  });
  const again = (hello?: Omit<Hello, "type">) => setSession(hello ? enter(hello) : null);
  if (session) return <Seated session={session} again={again} />;
  return <Join code={code} enter={enter} onIn={setSession} />;
}

stayAwake();
mount(<Phone />);
