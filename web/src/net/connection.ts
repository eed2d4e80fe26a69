/** Keeps a connection to the room for as long as the page lives, replacing it whenever it dies. */

import { FINAL } from "./messages";
import type { ServerFrame } from "./protocol";
import { type Listener, overHttp, overSocket, type Transport } from "./transport";

const PATIENCE = 5000; // The server sends some frame every two seconds.
const PATIENCE_AFTER_WAKING = 2300;
const PATIENCE_CONNECTING = 2500;
const TICK = 250;

export class Connection {
  private transport: Transport | null = null;
  private attempt = 0; // Lets an abandoned transport's late events be ignored.
  private lastHeard = 0;
  private giveUpAt = 0;
  private failures = 0;
  private welcomed = false;
  private httpWorks = false;
  private socketWorks = false;
  private timer = 0;
  private retry = 0;

  constructor(
    private room: string,
    private listener: Omit<Listener, "heard"> & { heard(frame: ServerFrame): void },
  ) {}

  start() {
    this.stop();
    for (const [target, event] of wakeEvents()) target.addEventListener(event, this.woke);
    // Date.now, because performance.now stands still while a phone sleeps.
    let lastTick = Date.now();
    this.timer = window.setInterval(() => {
      if (Date.now() - lastTick > 8 * TICK) this.woke();
      lastTick = Date.now();
      if (this.transport && Date.now() > this.giveUpAt) this.lost();
    }, TICK);
    this.connect();
  }

  stop() {
    for (const [target, event] of wakeEvents()) target.removeEventListener(event, this.woke);
    clearInterval(this.timer);
    this.abandon();
  }

  send(frame: object) {
    this.transport?.send(JSON.stringify(frame));
  }

  private connect() {
    this.abandon();
    const attempt = this.attempt;
    const viaHttp = this.failures % 2 === (this.httpWorks ? 0 : 1);
    this.welcomed = false;
    this.lastHeard = Date.now();
    this.giveUpAt = Date.now() + PATIENCE_CONNECTING + 500 * Math.min(this.failures, 10);
    this.transport = (viaHttp ? overHttp : overSocket)(this.room, {
      opened: () => {
        if (attempt !== this.attempt) return;
        if (viaHttp && this.socketWorks) {
          // More likely the server has just come back than that sockets have stopped working.
          this.socketWorks = false;
          this.failures += 1;
          return this.connect();
        }
        this.listener.opened();
      },
      heard: (data) => {
        if (attempt !== this.attempt) return;
        const frame = data as ServerFrame;
        this.lastHeard = Date.now();
        this.giveUpAt = Date.now() + PATIENCE;
        if (frame.type === "welcome") {
          this.welcomed = true;
          this.failures = 0;
          this.httpWorks = viaHttp;
          this.socketWorks = !viaHttp;
        }
        if (frame.type === "ping") this.send({ type: "pong", id: frame.id, at: performance.now() });
        else this.listener.heard(frame);
      },
      closed: (code) => attempt === this.attempt && this.lost(code),
    });
  }

  private lost(code?: number) {
    this.abandon();
    if (Object.values(FINAL).some((final) => final === code)) this.stop();
    else {
      if (!this.welcomed) this.failures += 1;
      const pause = Math.min(1000, 100 * 2 ** this.failures) * (1 + Math.random() / 2);
      this.retry = window.setTimeout(() => this.connect(), pause);
    }
    this.listener.closed(code);
  }

  /** After a lock a socket can read OPEN while it is dead, so only a fresh frame counts. */
  private woke = () => {
    if (document.hidden) return;
    if (!this.transport) this.connect();
    else this.giveUpAt = Math.min(this.giveUpAt, this.lastHeard + PATIENCE_AFTER_WAKING);
  };

  private abandon() {
    this.attempt += 1;
    clearTimeout(this.retry);
    this.transport?.close();
    this.transport = null;
  }
}

function wakeEvents(): [EventTarget, string][] {
  return [
    [document, "visibilitychange"],
    [window, "pageshow"],
    [window, "online"],
  ];
}
