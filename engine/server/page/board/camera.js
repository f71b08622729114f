// From cell widths to the canvas.

import { between, clamp, distance, minus, plus, times } from "./geometry.js";

/** @typedef {import("../types.js").Point} Point */

const MAX_ZOOM = 130;
/** A finger needs about this many pixels to hit a cell. */
const FINGER = 22;

/**
 * @typedef {object} Framing
 * @property {string} board On another board, the camera jumps instead of gliding.
 * @property {import("./geometry.js").Bounds} bounds
 * @property {Point?} follow A point to keep in the middle.
 * @property {number?} cellsInView
 * @property {boolean} isDark
 */

export class Camera {
  /** Pixels for each cell width. */ zoom = 1;
  /** @type {Point} */ size = [1, 1];
  /** @type {Point} */ #centre = [0, 0];
  /** @type {Point} */ #panned = [0, 0];
  /** What the player has added by zooming. */ #magnified = 1;
  #showsWholeMap = false;
  #board = "";

  /** @param {Point} point */
  toCanvas(point) {
    return plus(times(this.size, 0.5), times(minus(point, this.#centre), this.zoom));
  }

  /** @param {Point} point */
  toBoard(point) {
    return plus(this.#centre, times(minus(point, times(this.size, 0.5)), 1 / this.zoom));
  }

  /** Undoes the player's zooming and dragging, if there is any. */
  toggleMap() {
    if (this.#magnified === 1 && this.#panned.every((shift) => shift === 0)) this.#showsWholeMap = !this.#showsWholeMap;
    [this.#magnified, this.#panned] = [1, [0, 0]];
  }

  /** @param {number} factor */
  magnify(factor) {
    this.#magnified *= factor;
  }

  /** @param {Point} pixels */
  pan(pixels) {
    const shift = times(pixels, 1 / this.zoom);
    [this.#panned, this.#centre] = [minus(this.#panned, shift), minus(this.#centre, shift)];
  }

  recentre() {
    this.#panned = [0, 0];
  }

  /**
   * @param {Framing} framing
   * @param {number} seconds Since the last frame.
   * @returns {boolean} Whether it is still on its way.
   */
  glide({ board, bounds, follow, cellsInView, isDark }, seconds) {
    const room = this.size.map((side) => Math.max(side - Math.min(24, side * 0.03), 1));
    const extent = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const fit = Math.min(room[0] / extent[0], room[1] / extent[1], MAX_ZOOM);
    const following = Math.max(cellsInView ? Math.min(...room) / cellsInView : fit, fit < FINGER / 2 ? FINGER : 0);
    const usual = follow && !this.#showsWholeMap ? clamp(following, fit, MAX_ZOOM) : fit;
    this.#magnified = clamp(this.#magnified, fit / usual, (MAX_ZOOM * 1.5) / usual);
    const zoom = usual * this.#magnified;

    /** @type {Point} */
    const middle = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2];
    /** @type {(shift: Point) => Point} */
    const onTheBoard = (shift) => {
      const [x, y] = shift.map((along, axis) => {
        const slack = Math.max((extent[axis] - room[axis] / zoom) / 2, 0);
        // Showing what lies past the edge costs nothing where the rest is dark too.
        const limit = isDark && zoom > fit ? slack + (room[axis] / zoom) * 0.3 : slack;
        return clamp(along, -limit, limit);
      });
      return [x, y];
    };
    const followed = onTheBoard(minus(follow ?? middle, middle));
    this.#panned = minus(onTheBoard(plus(followed, this.#panned)), followed);
    const centre = plus(middle, plus(followed, this.#panned));

    const isNear = distance(this.#centre, centre) * zoom < 0.5 && Math.abs(this.zoom - zoom) < 0.05;
    const share = isNear || this.#board !== board ? 1 : ease(seconds, 9);
    this.#board = board;
    this.#centre = between(this.#centre, centre, share);
    this.zoom += (zoom - this.zoom) * share;
    return share < 1;
  }
}

/**
 * The share of the remaining way to cover in a frame, whatever the frame rate.
 * @param {number} seconds
 * @param {number} speed
 */
export function ease(seconds, speed) {
  return 1 - Math.exp(-speed * seconds);
}
