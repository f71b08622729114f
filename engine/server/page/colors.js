// The window's palette, and mixing colours. `style.css` has the same for elements.

/** @typedef {import("./types.js").Color} Color */

/** @type {Color} */ export const VOID = [11, 13, 17, 255];
/** @type {Color} */ export const PANEL = [27, 31, 39, 255];
/** @type {Color} */ export const CARD = [36, 41, 51, 255];
/** @type {Color} */ export const HOVER = [61, 69, 85, 255];
/** @type {Color} */ export const STRONG = [242, 244, 248, 255];
/** @type {Color} */ export const TEXT = [201, 207, 218, 255];
/** @type {Color} */ export const FAINT = [138, 147, 163, 255];
/** @type {Color} */ export const ACCENT = [91, 168, 255, 255];
/** @type {Color} */ export const SELECTED = [43, 69, 105, 255];
/** @type {Color} */ export const GOOD = [110, 231, 160, 255];
/** @type {Color} */ export const ERROR = [255, 123, 114, 255];
/** @type {Color} */ export const CURSOR = [255, 217, 74, 255];
/** @type {Color} */ export const WHITE = [255, 255, 255, 255];
/** @type {Color} */ export const BLACK = [0, 0, 0, 255];

/** @param {Color} color */
export function css([red, green, blue, opacity]) {
  return `rgb(${red} ${green} ${blue} / ${opacity / 255})`;
}

/**
 * @param {Color} from
 * @param {Color} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return /** @type {Color} */ (from.map((channel, index) => Math.round(channel + (to[index] - channel) * share)));
}

/**
 * @param {Color} color
 * @param {number} share Of its opacity.
 * @returns {Color}
 */
export function faded([red, green, blue, opacity], share) {
  return [red, green, blue, opacity * share];
}

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opaque([red, green, blue]) {
  return [red, green, blue, 255];
}

/**
 * From 0 to 1.
 * @param {Color} color
 */
export function intensity([red, green, blue]) {
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/**
 * Black or white, whichever reads on it.
 * @param {Color} background
 */
export function inkOn(background) {
  return intensity(background) > 0.55 ? VOID : WHITE;
}

/**
 * Sets a colour that `style.css` reads, if there is one.
 * @template {HTMLElement | SVGElement} Styled
 * @param {Styled} element
 * @param {string} name
 * @param {Color | null | undefined} color
 */
export function tint(element, name, color) {
  if (color) element.style.setProperty(`--${name}`, css(color));
  return element;
}
