// From keys, clicks and drags to the seat's requests.

import { BoardPointer } from "./board/pointer.js";
import { part } from "./dom.js";
import { isTheBrowsers, nameOf } from "./keyboard.js";
import { meaningOf } from "./table/piles.js";
import { PilePointer } from "./table/pointer.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Variant} Variant */

/** The host hears of the pointer, and of a key that repeats, at most this often. */
const SPARING_MS = 50;
/** Someone who taps a key to skip ahead has stopped once they leave it alone for this long. */
const TAPPING_MS = 450;

export class Input {
  /** In real time: the keys that are down. @type {Set<string>} */ #held = new Set();
  #isPointDue = false;
  #skippedAt = -Infinity;
  #repeatedAt = -Infinity;
  #screen;
  #ask;
  #commands;

  /**
   * @param {import("./screen.js").Screen} screen
   * @param {import("./types.js").Ask} ask
   * @param {Record<string, () => void>} commands By key, for those that mean nothing to the seat.
   */
  constructor(screen, ask, commands) {
    this.#screen = screen;
    this.#ask = ask;
    this.#commands = commands;
    new BoardPointer(screen.board, {
      ask,
      point: (cell) => this.#point(cell),
      click: (cell, piece) => this.#click(cell, piece),
      drop: (place, origin) => ask({ drop: this.#spotAt(place, { cell: origin }) }),
      repaint: () => screen.repaint(),
    });
    new PilePointer({
      ask,
      choose: (choice) => (screen.isShowing || !choice ? screen.skip() : ask({ choose: choice })),
      carry: (place) => this.#point(this.#cellAt(place)),
      drop: (place, pile) => ask({ drop: this.#spotAt(place, { pile }) }),
    });
    part("stage").addEventListener("click", ({ target }) => {
      if (screen.isShowing && target !== screen.board.canvas && !meaningOf(target)) screen.skip();
    });
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.hold(nameOf(event), false));
    addEventListener("blur", () => [...this.#held].forEach((key) => this.hold(key, false)));
  }

  /**
   * In real time, a key goes down or up.
   * @param {string} key
   * @param {boolean} isDown
   */
  hold(key, isDown) {
    if (this.#held.has(key) === isDown) return;
    if (isDown) {
      this.#held.add(key);
      // It may be up again before the next tick.
      this.#ask({ press: { key, is_shifted: false, is_repeat: false } });
    } else {
      this.#held.delete(key);
    }
    this.#ask({ hold: [...this.#held] });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [screen, key, now] = [this.#screen, nameOf(event), performance.now()];
    if (isTheBrowsers(event) || !screen.view) return;
    const isTapping = now - this.#skippedAt < TAPPING_MS / screen.director.pace;
    if (["Space", "Enter"].includes(key) && (screen.isShowing || isTapping)) {
      this.#skippedAt = now;
      screen.skip();
    } else if (!screen.view.controls.keys.includes(key)) {
      if (!this.#commands[key]) return;
      if (!event.repeat) this.#commands[key]();
    } else if (screen.view.tick_seconds) {
      this.hold(key, true);
    } else if (!event.repeat || now - this.#repeatedAt > SPARING_MS) {
      this.#repeatedAt = now;
      screen.board.hovered = null;
      this.#ask({ press: { key, is_shifted: event.shiftKey, is_repeat: event.repeat } });
    }
    event.preventDefault();
  }

  /** @param {number?} cell */
  #point(cell) {
    const { board } = this.#screen;
    if (cell === board.hovered) return;
    board.hovered = cell;
    this.#screen.repaint();
    if (this.#isPointDue) return;
    this.#isPointDue = true;
    setTimeout(() => {
      this.#isPointDue = false;
      if (!this.#screen.view?.controls.has_sticky_cursor) this.#ask({ point: board.hovered });
    }, SPARING_MS);
  }

  /**
   * @param {number?} cell
   * @param {number?} piece
   */
  #click(cell, piece) {
    const screen = this.#screen;
    if (screen.isShowing || cell === null) return screen.skip();
    if (screen.view?.controls.may_move) {
      screen.board.clicked = cell;
      this.#ask({ click: { cell, piece } });
    }
  }

  /** @param {Point} place */
  #cellAt(place) {
    const { board } = this.#screen;
    return document.elementFromPoint(...place) === board.canvas ? board.findAt(place).cell : null;
  }

  /**
   * Where something that is dragged is let go.
   * @param {Point} place
   * @param {{ cell?: number, pile?: number }} origin
   * @returns {Variant}
   */
  #spotAt(place, origin) {
    const [element, cell] = [document.elementFromPoint(...place), this.#cellAt(place)];
    const under = meaningOf(element);
    const choice = under && (under.card ?? under.pile).handle.choice;
    if (under ? under.pile.key === origin.pile : cell === origin.cell) return "home";
    if (choice) return { choice };
    if (cell !== null) return { cell };
    return part("stage").contains(element) ? "table" : "home";
  }
}
