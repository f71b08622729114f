// The WebSocket to the host. When it is lost, it is opened again, and the seat goes on.

import { apply } from "./deltas.js";
import { open } from "./variants.js";
import { loadWords, wantedLanguages } from "./words.js";

/** @typedef {import("./types.js").View} View */

const PROTOCOL = 1;
const PING_MS = 10_000;
const LONGEST_WAIT_MS = 5000;
/** After these, another try would end the same way. */
const FINAL = ["wrong_protocol", "displaced", "link_replaced", "deleted"];

/**
 * @typedef {object} Listener
 * @property {(view: View, isWhole: boolean) => void} onView
 * @property {(message: any) => void} onMessage Any other message.
 * @property {(trouble: string?) => void} onTrouble Why it is not connected, or null once it is.
 */

export class Connection {
  /** @type {View?} */ view = null;
  /** The requests that have no receipt yet. @type {Set<number>} */ unanswered = new Set();
  /** @type {WebSocket?} */ #socket = null;
  /** @type {string?} */ #farewell = null;
  #listener;
  #requests = 0;
  #failures = 0;
  #hasHeard = true;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_MS);
    this.#connect();
  }

  #connect() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const terms = { protocol: `${PROTOCOL}`, language: wantedLanguages(), deltas: "true", pointings: "true" };
    address.search = `${new URLSearchParams(terms)}`;
    this.#hasHeard = true;
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose();
  }

  /** A phone that changes its network is not told that the socket is gone. */
  #ping() {
    if (!this.#socket) return;
    if (!this.#hasHeard) return this.#lose();
    this.#hasHeard = false;
    this.send({ type: "ping" });
  }

  async #lose() {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.unanswered.clear();
    this.#listener.onTrouble(this.#farewell ?? "lost");
    if (FINAL.includes(this.#farewell ?? "")) return;
    await new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++)));
    // A socket does not tell why it is refused. The host may yet open this link again.
    if (!(await loadWords().catch(() => true))) this.#farewell = "no_such_link";
    this.#connect();
  }

  /** @param {any} message */
  #receive(message) {
    this.#hasHeard = true;
    switch (message.type) {
      case "view":
        this.view = message.view;
        return this.#listener.onView(message.view, true);
      case "change":
        this.view = changed(/** @type {View} */ (this.view), message);
        return this.#listener.onView(this.view, false);
      case "closed":
        this.#farewell = message.reason;
        return;
      case "table":
        this.#farewell = null;
        this.#failures = 0;
        this.#listener.onTrouble(null);
        break;
      case "receipt":
        this.unanswered.delete(message.id);
        break;
    }
    this.#listener.onMessage(message);
  }

  /**
   * @param {object} message
   * @returns {boolean} Whether there is a connection.
   */
  send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  }

  /**
   * It is never sent again: after a lost connection, the player sees where the match stands.
   * @param {import("./types.js").Variant} request
   */
  ask(request) {
    const id = ++this.#requests;
    const isSent = this.send({ type: "request", id, view: this.view?.number ?? 0, request });
    if (isSent && !["point", "hold"].includes(open(request)[0])) this.unanswered.add(id);
  }
}

/**
 * @param {View} view
 * @param {{ number: number, delta: any, cues: import("./types.js").Cue[], remark: string? }} change
 * @returns {View}
 */
function changed(view, { number, delta, cues, remark }) {
  let scene = view.scene;
  for (const [kind, pause] of cues.map((cue) => open(cue.effect))) {
    if (kind === "pause" && pause.scene) pause.scene = scene = apply(scene, pause.scene.delta);
  }
  return { ...apply(view, delta), number, cues, remark };
}
