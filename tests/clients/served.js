// `tafl serve` on loopback, and guests that speak its protocol.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

import WebSocket from "ws";

export const CHECKOUT = path.join(import.meta.dirname, "../..");
export const TAFL = process.env.TAFL_BIN ?? path.join(CHECKOUT, "target/debug/tafl");

/** With a home of its own, in which the game Vault is installed. It stops when the test ends. */
export async function serve(context, ...args) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "tafl serve "));
  fs.cpSync(path.join(import.meta.dirname, "vault"), path.join(home, "mods/vault"), { recursive: true });
  const server = new Served(home, args);
  context.after(async () => {
    await server.kill();
    fs.rmSync(home, { recursive: true });
  });
  await server.start();
  return server;
}

class Served {
  address = "127.0.0.1:0";
  said = "";

  constructor(home, args) {
    Object.assign(this, { home, args, env: { ...process.env, TAFL_HOME: home, TAFL_SOURCE: "" } });
  }

  /** A second start takes the port of the first. */
  async start() {
    this.process = spawn(TAFL, ["serve", ...this.args, "--listen", this.address, "--json"], { env: this.env });
    this.exit = once(this.process, "close");
    const errors = readline.createInterface(this.process.stderr).on("line", (line) => {
      this.said += `${line}\n`;
      if (line.includes("owner's link")) errors.emit("owner", line.match(/http\S+/)[0]);
    });
    const [printed, owner] = [once(readline.createInterface(this.process.stdout), "line"), once(errors, "owner")];
    const [line] = await Promise.race([printed, this.exit]);
    if (typeof line !== "string") throw new Error(this.said);
    this.links = JSON.parse(line);
    this.owner = this.links.owner ?? (await owner)[0];
    this.address = new URL(this.owner).host;
  }

  kill() {
    this.process.kill("SIGKILL");
    return this.exit;
  }

  /** Both seats' guests. */
  pair() {
    return Promise.all(this.links.seats.map((link) => join(link)));
  }

  /** What the owner's page would ask. */
  async call(address, body) {
    const post = body && { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } };
    const response = await fetch(this.owner + address, post);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text && JSON.parse(text);
  }

  linkOf(token) {
    return new URL(`../${token}/`, this.owner).href;
  }
}

/** Once it has its first view, or has been sent away. */
export async function join(link, terms = "protocol=1&language=en") {
  const guest = new Guest(new WebSocket(`${link.replace("http", "ws")}socket?${terms}`));
  await guest.until(() => guest.view || guest.isClosed);
  return guest;
}

class Guest extends EventEmitter {
  messages = [];
  requests = 0;

  constructor(socket) {
    super();
    this.socket = socket;
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      this.messages.push(message);
      if (message.type === "view") this.view = message.view;
      if (message.type === "table") this.table = message;
      if (message.type === "closed") this.farewell = message.reason;
      this.emit("news");
    });
    socket.on("error", (error) => (this.error = error));
    socket.on("close", () => {
      this.isClosed = true;
      this.emit("news");
    });
  }

  async until(find) {
    const signal = AbortSignal.timeout(120_000);
    while (!find()) await once(this, "news", { signal });
    return find();
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Returns the receipt's result. */
  async ask(request, { id = ++this.requests, view = this.view.number } = {}) {
    const count = this.messages.length;
    this.send({ type: "request", id, view, request });
    return (await this.until(() => this.messages.slice(count).find(({ type }) => type === "receipt"))).result;
  }

  /** The request that presses this button, once it is the guest's move. */
  async button(label) {
    await this.until(() => this.view.controls.may_move);
    return { choose: this.view.controls.actions.find((button) => button.label === label).choice };
  }

  async press(label) {
    return this.ask(await this.button(label));
  }

  shows(text) {
    return JSON.stringify(this.view.scene.panel).includes(JSON.stringify(text));
  }

  wasTold(text) {
    return this.messages.some((message) => message.type === "notice" && message.text === text);
  }
}
