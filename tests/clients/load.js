// The server's benchmark: `TAFL_BIN=target/release/tafl node tests/clients/load.js [SECONDS]`. It needs Linux.
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";

import WebSocket from "ws";

import { apply } from "../../engine/server/page/deltas.js";
import { serve } from "./served.js";

const SECONDS = Number(process.argv[2] ?? 30);

/** With the terms of the page. */
async function connect(link) {
  const socket = new WebSocket(`${link.replace("http", "ws")}socket?protocol=1&language=en&deltas=true&pointings=true`);
  const guest = { socket, requests: 0, bytes: 0, shownAt: 0 };
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    guest.bytes += text.length;
    if (message.type === "receipt") socket.emit("receipt", message.result);
    if (message.type !== "view" && message.type !== "change") return;
    guest.view = message.view ?? { ...apply(guest.view, message.delta), number: message.number };
    guest.shownAt = performance.now();
    socket.emit("view");
  });
  await once(socket, "view");
  return guest;
}

function anyRequest({ targets, actions, picks }) {
  const buttons = [...picks, ...actions].filter((button) => !button.refusal).map(({ choice }) => ({ choose: choice }));
  const requests = targets.length > 0 ? targets.map((cell) => ({ click: { cell } })) : buttons;
  return requests[Math.floor(Math.random() * requests.length)];
}

/** A move a second. Each is timed until the last of the match's screens has its view. */
async function play(guests, moves) {
  await setTimeout(1000 * Math.random());
  for (let second = 0; second < SECONDS; second++) {
    const [pause, mover] = [setTimeout(1000), guests.find(({ view }) => view.controls.may_move)];
    if (!mover) return;
    let [result, clickedAt] = ["heard", 0];
    for (let clicks = 0; result === "heard" && clicks < 10; clicks++) {
      guests.forEach((guest) => (guest.bytes = 0));
      clickedAt = performance.now();
      const { number: view, controls } = mover.view;
      mover.socket.send(JSON.stringify({ type: "request", id: ++mover.requests, view, request: anyRequest(controls) }));
      [result] = await once(mover.socket, "receipt");
    }
    await Promise.all([pause, setTimeout(200)]);
    const milliseconds = Math.max(...guests.map(({ shownAt }) => shownAt)) - clickedAt;
    if (result === "played") moves.push({ milliseconds, bytes: Math.max(...guests.map(({ bytes }) => bytes)) });
  }
}

async function measure(count) {
  let stop;
  const [server, matches, moves] = [await serve({ after: (end) => (stop = end) }), [], []];
  while (matches.length < count) {
    const { seats, watch } = await server.call("matches", { game: "maze_race", seats: [{}, {}] });
    const tokens = matches.length % 2 === 0 ? [...seats, watch] : seats;
    matches.push(await Promise.all(tokens.map((token) => connect(server.linkOf(token)))));
  }
  await Promise.all(matches.map((guests) => play(guests, moves)));
  const share = (key, part) => moves.map((move) => move[key]).sort((a, b) => a - b)[Math.floor(part * moves.length)];
  const peak = fs.readFileSync(`/proc/${server.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
  await stop();
  return {
    matches: count,
    connections: matches.flat().length,
    moves: moves.length,
    "median ms": Math.round(share("milliseconds", 0.5)),
    "99th percentile ms": Math.round(share("milliseconds", 0.99)),
    "median bytes": share("bytes", 0.5),
    "peak MiB": Math.round(peak),
  };
}

console.table([await measure(1), await measure(200)]);
