/** A TV and three phones on one page. They are the real pages, in frames. */

import "../ui/style.css";
import "./try.css";
import { hostToken, tabTicket } from "../net/memory";
import type { ErrorFrame, Hello } from "../net/messages";
import { Party } from "../net/party";
import { Logo } from "../ui/Logo";
import { mount } from "../ui/mount";
import { explain, t } from "../ui/text";
import { Device } from "./Device";

const GUESTS = ["fox", "frog", "owl"] as const;

// Short games with no clock, since one person has to work all three phones.
const PLANS = [
  { game: "dawak", settings: { cards_to_win: 3 } },
  { game: "tadaaam", settings: { turns: 1, untimed: true, level: "easy" } },
];

function until(party: Party, isDone: () => unknown): Promise<void> {
  return new Promise((resolve) => party.subscribe(() => isDone() && resolve()));
}

async function visit(code: string, hello: Omit<Hello, "type">): Promise<Party> {
  const party = new Party(code, hello).start();
  await until(party, () => party.view);
  return party;
}

async function setUp(): Promise<string> {
  const response = await fetch("api/rooms", { method: "POST" });
  if (!response.ok) throw await response.json();
  const { code, host_token } = await response.json();
  hostToken(code).set(host_token);
  for (const avatar of GUESTS) {
    const name = t(`avatar.${avatar}`);
    const guest = await visit(code, { role: "player", name, avatar });
    tabTicket(code, avatar).set({ code, role: "player", token: guest.token ?? "", name });
    guest.stop();
  }
  const host = await visit(code, { role: "screen", token: host_token });
  for (const plan of PLANS) host.act({ kind: "plan", ...plan });
  await until(host, () => !host.pending.length);
  host.stop();
  return code;
}

function Try({ code }: { code: string }) {
  return (
    <main class="try">
      <header>
        <a href=".">
          <Logo />
        </a>
        <h1>{t("try.how")}</h1>
      </header>
      <div class="television">
        <Device name="tv" title={t("try.tv")} src={`tv/${code}`} width={1280} height={720} />
      </div>
      {GUESTS.map((avatar) => (
        <div class="handset" key={avatar}>
          <Device name={avatar} title={t(`avatar.${avatar}`)} src={code} width={360} height={640} />
        </div>
      ))}
    </main>
  );
}

setUp().then(
  (code) => mount(<Try code={code} />),
  (error: ErrorFrame) => mount(<p class="notice refusal">{explain(error)}</p>),
);
