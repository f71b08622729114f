// The mouse and fingers on piles: clicking, looking closely at a card, and dragging it.

import { distance } from "../board/geometry.js";
import { RESTING_MS, SLACK } from "../board/pointer.js";
import { fill, make, part } from "../dom.js";
import { open } from "../variants.js";
import { faceElement, paintPieces, titleOf } from "./faces.js";
import { meaningOf } from "./piles.js";

/** @typedef {import("../types.js").Point} Point */
/** @typedef {NonNullable<ReturnType<typeof meaningOf>>} Meaning */

/**
 * @typedef {object} Hands
 * @property {(choice: import("../types.js").Choice?) => void} choose
 * @property {import("../types.js").Ask} ask
 * @property {(place: Point) => void} carry
 * @property {(place: Point, pile: number) => void} drop
 */

export class PilePointer {
  /** @type {{ place: Point, meaning: Meaning, kind: "click" | "rest" | "carry" }?} */ #press = null;
  #timer = 0;
  #hands;

  /** @param {Hands} hands */
  constructor(hands) {
    this.#hands = hands;
    const stage = part("stage");
    stage.addEventListener("pointerdown", (event) => this.#down(event));
    stage.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse" && !this.#press) this.#lookSoon(meaningOf(event.target));
    });
    stage.addEventListener("pointerleave", () => this.#press || this.#lookSoon(null));
    stage.addEventListener("contextmenu", (event) => meaningOf(event.target) && event.preventDefault());
    // The card's element may be made anew while it is held.
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#up(event));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const meaning = meaningOf(event.target);
    if (meaning && event.button === 2) return this.#hands.ask("back");
    if (!meaning || event.button !== 0) return;
    this.#press = { place: [event.clientX, event.clientY], meaning, kind: "click" };
    this.#lookSoon(event.pointerType === "mouse" ? null : meaning);
  }

  /** @param {PointerEvent} event */
  #move({ clientX, clientY }) {
    const press = this.#press;
    if (!press) return;
    const { card, pile } = press.meaning;
    if (press.kind === "click" && card?.handle.is_draggable && distance(press.place, [clientX, clientY]) > SLACK) {
      press.kind = "carry";
      this.#lookSoon(null);
      fill(part("carried"), faceElement(card.face, pile.back));
      paintPieces(part("carried"), []);
      this.#hands.ask({ lift: card.key });
    }
    if (press.kind === "carry") {
      part("carried").style.translate = `${clientX}px ${clientY}px`;
      this.#hands.carry([clientX, clientY]);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press) return;
    this.#press = null;
    this.#lookSoon(null);
    fill(part("carried"));
    const { card, pile } = press.meaning;
    if (press.kind === "carry") {
      this.#hands.drop(event.type === "pointerup" ? [event.clientX, event.clientY] : press.place, pile.key);
    } else if (press.kind === "click" && event.type === "pointerup") {
      press.meaning.element.classList.add("pending");
      this.#hands.choose((card ?? pile).handle.choice);
    }
  }

  /**
   * A pointer that only passes over a card does not enlarge it.
   * @param {Meaning?} meaning
   */
  #lookSoon(meaning) {
    clearTimeout(this.#timer);
    fill(part("enlarged"));
    if (!meaning?.card || !open(meaning.card.face)[1]) return;
    this.#timer = setTimeout(() => {
      if (this.#press) this.#press.kind = "rest";
      enlarge(meaning);
    }, RESTING_MS);
  }
}

/** @param {Meaning} meaning */
function enlarge({ pile, card, element }) {
  const MOST_NAMED = 12;
  if (!card || !element.isConnected) return;
  const [[kind, body], layer] = [open(card.face), part("enlarged")];
  const buried = pile.layout === "stack" ? pile.cards.slice(-1 - MOST_NAMED, -1).reverse() : [];
  // A playing card has nothing more to show.
  if (kind === "card" && body.corner !== null && body.description === null && buried.length === 0) return;
  const lines = [...(kind === "piece" ? [body.title, body.description] : []), ...buried.map(({ face }) => titleOf(face))];
  const words = lines.filter(Boolean).map((line) => make("p", "", line));
  fill(layer, faceElement(card.face, pile.back), words.length > 0 && make("div", "words", ...words));
  paintPieces(layer, []);
  const [home, own] = [element.getBoundingClientRect(), layer.getBoundingClientRect()];
  const left = Math.min(Math.max(home.left + home.width / 2 - own.width / 2, 4), innerWidth - own.width - 4);
  const top =
    home.top > own.height + 12 ? home.top - own.height - 8 : Math.min(home.bottom + 8, innerHeight - own.height - 4);
  layer.style.translate = `${left}px ${top}px`;
}
