// The mouse and fingers on the boards: pointing, clicking, dragging a piece, panning and pinching.

import { distance, minus } from "./geometry.js";

/** @typedef {import("../types.js").Point} Point */

/** A press that strays no further is a click. */
export const SLACK = 8;
/** A finger that rests this long points, as a mouse does. */
export const RESTING_MS = 350;

/**
 * @typedef {object} Hands
 * @property {(cell: number?) => void} point
 * @property {(cell: number?, piece: number?) => void} click
 * @property {import("../types.js").Ask} ask
 * @property {(place: Point, origin: number) => void} drop
 * @property {() => void} repaint
 */

export class BoardPointer {
  /** Those that are down. @type {Map<number, Point>} */ #places = new Map();
  /** @type {{ place: Point, kind: "click" | "pan" | "carry" | "rest", cell: number?, timer: number }?} */ #press =
    null;
  #board;
  #hands;

  /**
   * @param {import("./board.js").BoardView} board
   * @param {Hands} hands
   */
  constructor(board, hands) {
    this.#board = board;
    this.#hands = hands;
    const { canvas } = board;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hands.point(null));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#zoom(event, Math.exp(-event.deltaY / 400)), { passive: false });
  }

  /**
   * @param {Event} event
   * @param {number} factor
   */
  #zoom(event, factor) {
    event.preventDefault();
    this.#board.camera.magnify(factor);
    this.#hands.repaint();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button === 2) return this.#hands.ask("back");
    if (event.button !== 0) return;
    /** @type {Point} */
    const place = [event.clientX, event.clientY];
    this.#board.canvas.setPointerCapture(event.pointerId);
    this.#places.set(event.pointerId, place);
    if (this.#press) {
      if (this.#press.kind !== "carry") this.#press.kind = "pan";
      return;
    }
    const { cell } = this.#board.findAt(place);
    const rest = () => {
      if (this.#press?.kind !== "click" || event.pointerType === "mouse") return;
      this.#press.kind = "rest";
      this.#hands.point(cell);
    };
    this.#press = { place, kind: "click", cell, timer: setTimeout(rest, RESTING_MS) };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    /** @type {Point} */
    const place = [event.clientX, event.clientY];
    const [board, press, last] = [this.#board, this.#press, this.#places.get(event.pointerId)];
    const { cell, position } = board.findAt(place);
    if (!press || !last) return this.#hands.point(cell);
    this.#places.set(event.pointerId, place);
    if (press.kind === "click" && distance(press.place, place) > SLACK) {
      const key = board.findAt(press.place).piece?.lifts ?? null;
      press.kind = key === null ? "pan" : "carry";
      if (key !== null) {
        board.carried = { key, position };
        this.#hands.ask({ lift: key });
      }
    }
    const other = [...this.#places].find(([id]) => id !== event.pointerId)?.[1];
    if (press.kind !== "pan") {
      if (board.carried) board.carried.position = position;
      if (press.kind !== "click") this.#hands.point(cell);
    } else if (other) {
      this.#zoom(event, distance(place, other) / Math.max(distance(last, other), 1));
    } else {
      board.camera.pan(minus(place, last));
    }
    this.#hands.repaint();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!this.#places.delete(event.pointerId) || this.#places.size > 0 || !press) return;
    clearTimeout(press.timer);
    [this.#press, this.#board.carried] = [null, null];
    if (event.type === "pointercancel") {
      if (press.kind === "carry") this.#hands.ask({ drop: "home" });
    } else if (press.kind === "click") {
      const { cell, piece } = this.#board.findAt(press.place);
      this.#hands.click(cell, piece?.key ?? null);
    } else if (press.kind === "carry") {
      this.#hands.drop([event.clientX, event.clientY], press.cell ?? -1);
    }
    if (event.pointerType !== "mouse" && press.kind !== "click") this.#hands.point(null);
    this.#hands.repaint();
  }
}
