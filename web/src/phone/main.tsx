import "../ui/style.css";
import "./phone.css";
import "./lobby.css";
import { useState } from "preact/hooks";
import { lastTicket, type Ticket, tabTicket } from "../net/memory";
import type { Hello } from "../net/messages";
import { Party } from "../net/party";
import { boot } from "../ui/boot";
import { mount } from "../ui/mount";
import { stayAwake } from "../ui/wake";
import { Join } from "./Join";
import { Seated } from "./Seated";
import "../ui/large-text.css";

const code = boot.code ?? "";

function enter(hello: Omit<Hello, "type">): Party {
  const party = new Party(code, hello).start();
  let remembered = "";
  party.subscribe(() => {
    const { token, role, status } = party;
    const name = party.view?.players.find((player) => player.id === party.me)?.name ?? "";
    const isOut = status === "kicked" || status === "refused";
    const ticket: Ticket | null = token && !isOut ? { code, role, token, name } : null;
    if (remembered === JSON.stringify(ticket)) return;
    remembered = JSON.stringify(ticket);
    tabTicket(code).set(ticket);
    if (window === window.top && (ticket || lastTicket.get()?.token === token))
      lastTicket.set(ticket);
  });
  return party;
}

function Phone() {
  const [party, setParty] = useState(() => {
    const ticket = tabTicket(code).get();
    return ticket && enter({ role: ticket.role, token: ticket.token });
  });
  if (party) return <Seated party={party} onOut={() => setParty(null)} />;
  return <Join code={code} enter={enter} onIn={setParty} />;
}

stayAwake();
mount(<Phone />);
