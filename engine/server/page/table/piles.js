// The piles beside the boards: laying them out, and showing cards on their way.

import { tint } from "../colors.js";
import { classNames, make, part, refresh } from "../dom.js";
import { open } from "../variants.js";
import { tr } from "../words.js";
import { faceElement, paintPieces, titleOf } from "./faces.js";

/** @typedef {import("../types.js").Held} Held */
/** @typedef {import("../types.js").Pile} Pile */
/** @typedef {import("../types.js").View} View */

/**
 * For each layout: which of a pile's cards are shown.
 * @type {Record<Pile["layout"], (cards: Held[]) => Held[]>}
 */
const SPREADS = {
  stack: (cards) => cards.slice(-1),
  fan: (cards) => cards,
  row: (cards) => cards,
};

const FLIGHT_MS = 350;

/** What each element of a pile or a card stands for. @type {WeakMap<Element, { pile: Pile, card?: Held }>} */
const meanings = new WeakMap();

/** @param {EventTarget?} target */
export function meaningOf(target) {
  const element = target instanceof Element ? target.closest(".held, .pile") : null;
  const meaning = element && meanings.get(element);
  return meaning ? { ...meaning, element: /** @type {HTMLElement} */ (element) } : null;
}

export class Piles {
  /** @type {Map<number, HTMLElement>} Piles and cards by their keys. */ #elements = new Map();
  /** @type {Map<number, DOMRect>} Where each lay before the latest change. */ #earlier = new Map();
  /** @type {Pile[]} */ #piles = [];

  /**
   * @param {Pile[]} piles
   * @param {View} view
   * @param {number} pace
   */
  show(piles, { seat, seats }, pace) {
    if (piles === this.#piles) return;
    this.#piles = piles;
    this.#earlier = new Map([...this.#elements].map(([key, element]) => [key, element.getBoundingClientRect()]));
    this.#elements.clear();
    // In the order of play, from the seat after this one.
    const rank = (/** @type {Pile} */ pile) => ((pile.owner ?? 0) - (seat ?? 0) + seats.length) % seats.length;
    const bands = {
      "their-piles": piles.filter(({ owner }) => owner !== null && owner !== seat).sort((a, b) => rank(a) - rank(b)),
      "shared-piles": piles.filter(({ owner }) => owner === null),
      "own-piles": piles.filter(({ owner }) => owner !== null && owner === seat),
    };
    for (const [id, band] of Object.entries(bands)) {
      const owner = (/** @type {Pile} */ pile) => (pile.owner === null ? null : seats[pile.owner - 1]);
      refresh(part(id), [piles], () => band.map((pile) => this.#pile(pile, owner(pile), id === "their-piles")));
    }
    for (const [key, element] of this.#elements) {
      if (element.matches(".held")) fly(element, this.#earlier.get(key), pace);
    }
  }

  /** @param {import("../director.js").Playing[]} playing */
  paint(playing) {
    paintPieces(part("stage"), playing);
  }

  /**
   * Shows something going from one pile to another, once the new scene is laid out.
   * @param {{ from: number, to: number, card: number? }} transfer
   * @param {number} pace
   * @param {number} earlier How many are on their way already.
   */
  transfer({ from, to, card }, pace, earlier) {
    const [source, goal] = [this.#elements.get(from), this.#elements.get(to)];
    const pile = this.#piles.find(({ key }) => key === to);
    if (!source || !goal || !pile || this.#earlier.has(card ?? 0)) return;
    const lastCard = /** @type {HTMLElement?} */ (goal.querySelector(".held:last-child"));
    const element = card === null ? lastCard : this.#elements.get(card);
    const start = (source.querySelector(".cards") ?? source).getBoundingClientRect();
    if (element) fly(element, start, pace, Math.min(60 * earlier, 700));
  }

  /**
   * @param {Pile} pile
   * @param {import("../types.js").Player?} owner
   * @param {boolean} namesOwner
   */
  #pile(pile, owner, namesOwner) {
    const title = owner && namesOwner ? tr("{}: {}", owner.name, pile.title) : pile.title;
    const isThick = pile.layout === "stack" && pile.size > 1 && open(pile.cards[0]?.face ?? "")[0] !== "piece";
    const cards = SPREADS[pile.layout](pile.cards).map((card) => this.#card(pile, card));
    const element = make(
      "div",
      `pile ${pile.layout}`,
      tint(make("div", "caption", make("span", "", title), make("b", "", `${pile.size}`)), "own", owner?.color),
      make(
        "div",
        classNames({ cards: true, thick: isThick }),
        ...cards,
        cards.length === 0 && make("div", "face vacant"),
      ),
    );
    this.#register(element, { pile }, pile.key, pile.handle, title);
    return element;
  }

  /**
   * @param {Pile} pile
   * @param {Held} card
   */
  #card(pile, card) {
    const element = make("div", "held", faceElement(card.face, pile.back));
    this.#register(element, { pile, card }, card.key, card.handle, titleOf(card.face));
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {{ pile: Pile, card?: Held }} meaning
   * @param {number?} key
   * @param {import("../types.js").Handle} handle
   * @param {string} label
   */
  #register(element, meaning, key, handle, label) {
    meanings.set(element, meaning);
    if (key !== null) this.#elements.set(key, element);
    const { is_target: target, is_picked: picked, is_pointed: pointed, is_dim: dim, is_draggable: draggable } = handle;
    element.className += ` ${classNames({ target, picked, pointed, dim, draggable })}`;
    element.role = handle.choice ? "button" : "img";
    element.ariaLabel = label;
    if (handle.digit !== null && target) element.append(make("kbd", "", `${handle.digit}`));
  }
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect | undefined} start
 * @param {number} pace
 */
function fly(element, start, pace, delay = 0) {
  const end = element.getBoundingClientRect();
  if (!start || Math.hypot(start.left - end.left, start.top - end.top) < 1) return;
  const away = { translate: `${start.left - end.left}px ${start.top - end.top}px` };
  const timing = { duration: FLIGHT_MS / pace, delay: delay / pace, easing: "ease-out" };
  element.animate([away, { translate: "0 0" }], { ...timing, fill: "backwards" });
}
