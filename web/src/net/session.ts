/** A page's side of the room: the newest view, the ink, and actions that await their reply. */

import { boot } from "./boot";
import { Connection } from "./connection";
import { type Ack, type ErrorFrame, FINAL, type Hello, type Links, type Welcome } from "./messages";
import { Patches } from "./patches";
import type { Act, AnyAction, Role, ServerFrame, Stroke, View } from "./protocol";
import { whyUnsendable } from "./sendable";
import { thisPhone, unanswered, unansweredInTab } from "./storage";

export type Status = "connecting" | "on" | "lost" | keyof typeof FINAL;

const IN_FLIGHT = 50; // A backlog from being offline must not trip the server's rate limit.
const PASSING = ["storage_down", "newer_data", "damaged_room", "server_full", "too_many_screens"];
const TOKEN_IS_VOID = ["unknown_token", "no_such_room"];

export class Session {
  status: Status = "connecting";
  me = "";
  role: Role;
  token: string | null;
  view: View | null = null;
  ink: Record<string, { strokes: Stroke[]; seq: number }> = {};
  links: Links["quality"] = {};
  pending: Act[] = [];
  refusal: ErrorFrame | null = null;

  private connection: Connection;
  private patches = new Patches();
  private listeners = new Set<() => void>();
  private lastSeq = 0;
  private sentSeq = 0;
  private knowsOurClock = false; // The server does once its first ping is answered.
  private clock: { now: number; at?: number } = { now: 0, at: 0 }; // With no `at` it stands still.

  constructor(code: string, hello: Omit<Hello, "type">) {
    this.role = hello.role;
    this.token = hello.token ?? null;
    this.refusal = whyUnsendable(hello);
    if (this.refusal) this.status = "refused";
    const [new_token, phone] = [hello.new_token ?? secret(), thisPhone.get() ?? secret()];
    thisPhone.set(phone);
    const about = { phone, language: document.documentElement.lang };
    const capabilities = { fetches_boards: true, takes_patches: true };
    const greeting = { ...hello, type: "hello", new_token, ...about, ...capabilities };
    this.connection = new Connection(code, {
      opened: () => this.connection.send({ ...greeting, token: this.token }),
      heard: (frame) => this.heard(frame),
      closed: (code) => this.closed(code),
    });
  }

  start() {
    if (this.status === "refused") return this;
    if (this.token) {
      const restored = unanswered(this.token).get() ?? unansweredInTab(this.token).get() ?? [];
      unansweredInTab(this.token).set(null);
      this.pending = restored.filter((act) => !whyUnsendable(act.action));
    }
    this.connection.start();
    return this;
  }

  stop() {
    this.connection.stop();
  }

  /** Only then may a page forget its token. A room that cannot be opened today may be tomorrow. */
  get isOut(): boolean {
    const isVoid = this.status === "refused" && TOKEN_IS_VOID.includes(this.refusal?.code ?? "");
    return (isVoid && !this.lostSeat) || this.status === "kicked";
  }

  /** The server is there, and has said why it cannot let this page in just now. */
  get isKeptWaiting(): boolean {
    return PASSING.includes(this.refusal?.code ?? "");
  }

  /** The seat that this token had, if it was given to another phone. */
  get lostSeat(): string | undefined {
    return this.refusal?.code === "unknown_token"
      ? (this.refusal.params.seat as string)
      : undefined;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The game clock, in milliseconds. */
  now = (): number => {
    const { now, at } = this.clock;
    return this.view?.paused || at === undefined ? now : now + performance.now() - at;
  };

  /** Resolves to whether the action was taken. */
  act = <Action extends AnyAction>(
    action: Action & { at?: number | null },
    phase_id: number | null = this.view?.phase_id ?? 0,
    quiet?: boolean,
  ) =>
    new Promise<boolean>((settle) => {
      const flaw = whyUnsendable(action);
      if (flaw) {
        this.refusal = flaw;
        settle(false);
      } else {
        const dated = action.at ? action.at + wallClockAtZero() : undefined;
        const act = { seq: ++this.lastSeq, phase_id, action, quiet, dated, settle };
        this.setPending([...this.pending, { type: "act", ...act }]);
      }
      this.changed();
    });

  private heard(frame: ServerFrame) {
    switch (frame.type) {
      case "welcome":
        this.welcomed(frame);
        break;
      case "patch":
        this.view = this.patches.add(frame);
        this.clock = { now: frame.now, at: frame.at ?? performance.now() };
        if (!this.view.game) this.ink = {};
        if (!this.knowsOurClock) {
          this.knowsOurClock = true;
          this.setPending(this.pending.map(byTodaysClock));
        }
        break;
      case "links":
        this.links = frame.quality;
        break;
      case "ink": {
        const kept = this.ink[frame.half]?.strokes.slice(0, frame.keep) ?? [];
        this.ink[frame.half] = { strokes: [...kept, ...frame.strokes], seq: frame.seq };
        break;
      }
      case "ack":
      case "error":
        this.answered(frame);
        break;
      default:
        return;
    }
    this.changed();
  }

  private answered(reply: Ack | ErrorFrame) {
    // After a gap, the action that was never counted is given up and the rest are numbered anew.
    const isGap = reply.type === "error" && reply.code === "seq_gap";
    const answered = this.pending.find(
      ({ seq }) => seq === (isGap ? reply.params.expected : reply.seq),
    );
    if (reply.type === "error" && reply.code === "storage_down") this.clock = { now: this.now() };
    if (isGap) this.connection.start();
    else if (reply.type === "error" && !answered?.quiet) this.refusal = this.withCause(reply);
    this.setPending(this.pending.filter((act) => act !== answered));
    answered?.settle?.(reply.type === "ack");
  }

  /** A room that this page has been in was not mistyped. */
  private withCause(refusal: ErrorFrame): ErrorFrame {
    const wasClosed = refusal.code === "no_such_room" && this.view;
    return wasClosed ? { ...refusal, params: { cause: "closed" } } : refusal;
  }

  private welcomed(welcome: Welcome) {
    // A token that this page has not stored yet would be lost in the reload.
    const isNewcomer = !this.token && welcome.token;
    if (welcome.build !== boot.build && !isNewcomer) return location.reload();
    this.me = welcome.id;
    this.role = welcome.role;
    this.token = welcome.token;
    this.status = "on";
    this.knowsOurClock = false;
    this.links = {};
    if (this.isKeptWaiting) this.refusal = null;
    // Those that the server has seen keep their numbers and get their first replies again.
    this.lastSeq = welcome.last_seq;
    this.sentSeq = 0;
    const renumber = (act: Act) => ({ ...act, seq: ++this.lastSeq });
    this.setPending(this.pending.map((act) => (act.seq > welcome.last_seq ? renumber(act) : act)));
  }

  private closed(code?: number) {
    const names = Object.keys(FINAL) as (keyof typeof FINAL)[];
    const final = names.find((name) => FINAL[name] === code);
    this.status = final ?? (this.view ? "lost" : "connecting");
    // Those that are written down are now for the tab that took over, or for a later try.
    if (this.isOut) this.setPending([]);
    else if (final) this.pending = [];
    this.changed();
  }

  private setPending(pending: Act[]) {
    this.pending = pending;
    const isOpen = this.status === "on" && this.knowsOurClock;
    for (const { type, seq, phase_id, action } of isOpen ? pending.slice(0, IN_FLIGHT) : []) {
      if (seq > this.sentSeq) this.connection.send({ type, seq, phase_id, action });
      this.sentSeq = Math.max(this.sentSeq, seq);
    }
    if (this.token) unanswered(this.token).set(pending.length ? pending : null);
  }

  private changed() {
    for (const listener of this.listeners) listener();
  }
}

const secret = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))));

const wallClockAtZero = () => Date.now() - performance.now();

/** The page's own clock starts anew with a reload, and stands still while the phone sleeps. */
function byTodaysClock(act: Act): Act {
  const at = act.dated && act.dated - wallClockAtZero();
  return "at" in act.action ? { ...act, action: { ...act.action, at } as AnyAction } : act;
}
