// A look as an element: an image, an icon or an initial.

import { ICON_SIZE, addressOf, icon } from "./art.js";
import { HOVER, inkOn, tint } from "./colors.js";
import { button, make } from "./dom.js";
import { open } from "./variants.js";

/** @typedef {import("./types.js").Look} Look */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, (name: string) => HTMLElement | SVGElement>} */
const PICTURES = {
  image(name) {
    const image = make("img", "picture");
    image.alt = "";
    image.draggable = false;
    image.src = addressOf(name);
    return image;
  },
  icon(name) {
    const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
    svg.setAttribute("viewBox", `0 0 ${ICON_SIZE} ${ICON_SIZE}`);
    svg.classList.add("picture");
    svg.append(path);
    icon(name).data.then((data) => path.setAttribute("d", data));
    return svg;
  },
  initial(letter) {
    const initial = make("span", "picture initial", make("b", "", letter));
    initial.ariaHidden = "true";
    return initial;
  },
};

/** @param {string} name */
export function iconElement(name) {
  return PICTURES.icon(name);
}

/**
 * The bare picture, in the colour of the text around it.
 * @param {Look} look
 */
export function picture(look) {
  if (!look.picture) return null;
  const [kind, name] = open(look.picture);
  return PICTURES[kind](name);
}

/**
 * The bare picture, in the look's own colour.
 * @param {Look} look
 */
export function colouredPicture(look) {
  const element = picture(look);
  return element && tint(element, "ink", look.color);
}

/**
 * The picture on a disc, or an image on a plate.
 * @param {Look} look
 */
export function portrait(look) {
  if (!look.picture) return null;
  const color = look.color ?? HOVER;
  const element = make("span", "image" in look.picture ? "portrait plate" : "portrait", picture(look));
  return tint(tint(element, "fill", color), "ink", inkOn(color));
}

/**
 * A button whose label a narrow screen may leave out.
 * @param {string} label
 * @param {string} iconName
 * @param {() => void} onClick
 */
export function tool(label, iconName, onClick) {
  const element = button("tool", onClick, iconElement(iconName), make("span", "label", label));
  element.ariaLabel = label;
  element.title = label;
  return element;
}
