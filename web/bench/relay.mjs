// The yardstick of `make bench`: answers each action with the frames that Tadawak sent for it,
// with no rules and no storage.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "socket.io";

const RACE_WINDOW = 60;
const PING_ROUNDS_A_SECOND = 20;

const { scripts, rates } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });
const rooms = [];
const everyone = [];

io.on("connection", (socket) => {
  const { room: number, seat } = socket.handshake.auth;
  rooms[number] ??= { script: scripts[number % scripts.length], step: 0, seats: [] };
  const room = rooms[number];
  room.seats[seat] = socket;
  everyone.push(socket);
  socket.on("f", (frame) => {
    if (frame.type !== "act") return;
    const { sends } = room.script[room.step++ % room.script.length];
    const late = sends.filter((send) => send.late);
    for (const send of sends) if (!send.late) deliver(room, send);
    if (late.length) setTimeout(() => late.map((send) => deliver(room, send)), RACE_WINDOW);
  });
});

/** A broadcast is encoded once, however many get it. */
function deliver({ seats }, { frame, to }) {
  if (to.length === 1) seats[to[0]].emit("f", frame);
  else io.to(to.map((seat) => seats[seat].id)).emit("f", frame);
}

for (const [type, aSecond] of Object.entries(rates)) {
  const began = performance.now();
  let id = 0;
  setInterval(() => {
    for (const due = ((performance.now() - began) * aSecond) / 1000; id < due; id++) {
      everyone[id % everyone.length]?.emit("f", { type, id });
    }
  }, 1000 / PING_ROUNDS_A_SECOND);
}

http.listen(0, "127.0.0.1", () => console.log(http.address().port));
