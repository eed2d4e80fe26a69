/** Two ways to carry the same frames: a WebSocket, and plain HTTP where that fails. */

export interface Listener {
  opened(): void;
  heard(frame: unknown): void;
  closed(code?: number): void;
}

export interface Transport {
  send(frame: string): void;
  close(): void;
}

export type Open = (room: string, listener: Listener) => Transport;

export const overSocket: Open = (room, listener) => {
  const url = new URL(`ws?room=${room}`, document.baseURI);
  const socket = new WebSocket(url.href.replace(/^http/, "ws"));
  socket.onopen = () => listener.opened();
  socket.onmessage = (event) => listener.heard(JSON.parse(event.data));
  socket.onclose = (event) => listener.closed(event.code);
  return {
    send: (frame) => socket.readyState === WebSocket.OPEN && socket.send(frame),
    close: () => socket.close(),
  };
};

export const overHttp: Open = (room, listener) => {
  const abort = new AbortController();
  const outbox: string[] = [];
  let line = "";
  let sending = false;

  async function call(method: string, path: string, body?: string) {
    const options = { method, body, headers: { "x-line": line }, signal: abort.signal };
    const response = await fetch(`api/line${path}?room=${room}`, options);
    if (!response.ok) throw new Error(response.statusText);
    return response.status === 204 ? null : response.json();
  }

  async function listen() {
    line = (await call("POST", "")).line;
    listener.opened();
    for (;;) {
      const { frames, close } = await call("GET", "/frames");
      for (const frame of frames) listener.heard(frame);
      if (close) return listener.closed(close);
    }
  }

  // One request at a time, so that frames arrive in order.
  async function flush() {
    sending = true;
    while (outbox.length) await call("POST", "/frames", outbox.splice(0, 16).join("\n"));
    sending = false;
  }

  const fail = () => listener.closed();
  listen().catch(fail);
  return {
    send(frame) {
      outbox.push(frame);
      if (!sending) flush().catch(fail);
    },
    close: () => abort.abort(),
  };
};
