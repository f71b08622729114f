// What lies in a pile, as elements: cards, their backs, and tiles and dice. One `em` is a card's width.

import { Brush } from "../board/brush.js";
import { minus, times } from "../board/geometry.js";
import { paintPiece, tumbled } from "../board/pieces.js";
import { SELECTED, inkOn, intensity, mix, tint } from "../colors.js";
import { classNames, make } from "../dom.js";
import { colouredPicture, iconElement, picture } from "../looks.js";
import { open } from "../variants.js";
import { tr } from "../words.js";

/** @typedef {import("../types.js").Look} Look */
/** @typedef {import("../types.js").Piece} Piece */
/** @typedef {import("../types.js").Point} Point */

/** The width of each cell of a shaped tile. */
const SHAPE_CELL = 0.2;
/** @type {import("../types.js").Color} */
const INK = [35, 32, 28, 255];

/** @type {Record<string, (face: any, back: Look) => HTMLElement>} */
const FACES = {
  card_back: (_, look) => back("", look),
  tile_back: (_, look) => back("square", look),
  piece_back: (_, look) => back("square small", look),
  card,
  piece,
};

/** @type {WeakMap<Element, Piece>} */
const paintedPieces = new WeakMap();

/**
 * @param {import("../types.js").Variant} face
 * @param {Look} backLook Its pile's.
 */
export function faceElement(face, backLook) {
  const [kind, body] = open(face);
  return FACES[kind](body, backLook);
}

/** @param {import("../types.js").Variant} face */
export function titleOf(face) {
  const [, body] = open(face);
  if (!body) return tr("Face down");
  return (body.piece?.face ?? null) === null ? body.title : tr("{}: {}", body.title, body.piece.face);
}

/**
 * @param {string} classes
 * @param {Look} look
 */
function back(classes, look) {
  const element = make("div", `face back ${classes}`, make("div", "", picture(look) ?? iconElement("diamonds-four")));
  return tint(element, "fill", look.color ?? SELECTED);
}

/** @param {import("../types.js").CardFace} own */
function card({ title, subtitle, corner, cost, look, description, badges, text }) {
  const color = look.color ?? SELECTED;
  const element = make(
    "div",
    classNames({ face: true, paper: true, playing: corner !== null, costs: cost !== null }),
    corner === null
      ? make("header", "", make("b", "", title))
      : make("header", "", make("b", "", corner), picture(look)),
    make("figure", "", picture(look)),
    subtitle !== null && make("p", "kind", subtitle),
    description !== null && make("p", classNames({ description: true, long: description.length > 48 }), make("span", "", description)),
    cost !== null && make("div", "cost", make("b", "", `${cost}`)),
    make("div", "badges", ...badges.map((badge) => make("div", "", colouredPicture(badge)))),
    text !== null && make("div", "note", make("b", "", text)),
  );
  tint(element, "ink", intensity(color) > 0.5 ? mix(color, INK, 0.45) : color);
  return tint(tint(element, "fill", color), "title", inkOn(color));
}

/**
 * A tile of several cells, or of one with no picture, which belongs with such tiles.
 * @param {Piece} own
 */
function isShaped({ parts, look }) {
  return parts.length > 1 || (parts.length === 1 && !look.picture);
}

/** @param {{ piece: Piece }} face */
function piece({ piece: own }) {
  const [width, height] = own.orientation.degrees % 180 === 90 ? [own.size[1], own.size[0]] : own.size;
  const side = own.parts.length > 0 ? 1 : 0.6;
  const size = isShaped(own) ? times([width, height], SHAPE_CELL) : [side, side];
  const canvas = make("canvas", "");
  const element = make("div", "face piece", canvas);
  [element.style.width, element.style.height] = size.map((length) => `${length}em`);
  paintedPieces.set(canvas, own);
  return element;
}

/**
 * Paints the pieces among some elements, once those have their size.
 * @param {Element} within
 * @param {import("../director.js").Playing[]} playing
 */
export function paintPieces(within, playing) {
  for (const canvas of within.querySelectorAll("canvas")) {
    const own = paintedPieces.get(canvas);
    if (!own) continue;
    /** @type {Point} */
    const size = [canvas.clientWidth, canvas.clientHeight];
    const face = /** @type {HTMLElement} */ (canvas.parentElement);
    const zoom = isShaped(own) ? parseFloat(getComputedStyle(face).fontSize) * SHAPE_CELL : face.clientWidth;
    const hasHexagons = own.parts.some(([, y]) => Math.abs(Math.abs(y % 1) - 0.5) < 0.45);
    const footing = { cell: minus(times(size, 0.5), times(own.shift, zoom)), zoom, share: 0.94, hasHexagons };
    paintPiece(new Brush(canvas, size), tumbled(own, playing), footing);
  }
}
