/** A TV and three phones on one page. They are the real pages, in frames. */

import "../../kit/ui/style.css";
import "./try.css";
import { GAMES } from "../../games/covers";
import { Logo } from "../../kit/ui/Logo";
import { mount } from "../../kit/ui/mount";
import { explain, t } from "../../kit/ui/text";
import type { ErrorFrame, Hello } from "../../net/messages";
import { Session } from "../../net/session";
import { hostToken, tabTicket } from "../../net/storage";
import { Device } from "./Device";

const GUESTS = ["fox", "frog", "owl"] as const;

function until(session: Session, isDone: () => unknown): Promise<void> {
  return new Promise((resolve) => session.subscribe(() => isDone() && resolve()));
}

async function visit(code: string, hello: Omit<Hello, "type">): Promise<Session> {
  const session = new Session(code, hello).start();
  await until(session, () => session.view);
  return session;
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
  // Backwards, so that the first game is the one left planned.
  for (const [game, { trial }] of Object.entries(GAMES).reverse())
    host.act({ kind: "plan", game, settings: trial });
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
