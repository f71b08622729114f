// The items that panels, notices, tips and summaries are made of.

import { ACCENT, tint } from "./colors.js";
import { button, classNames, make } from "./dom.js";
import { colouredPicture, picture, portrait } from "./looks.js";
import { open } from "./variants.js";
import { tr } from "./words.js";

/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Ask} Ask */

/** @type {Record<string, (text: string) => HTMLElement>} */
const TEXT_STYLES = {
  normal: (text) => make("p", "inked", text),
  heading: (text) => make("h3", "inked", text),
  faint: (text) => make("p", "inked faint", text),
};

/** @type {Record<string, (item: any, ask: Ask) => HTMLElement>} */
const ITEMS = {
  text: ({ text, color, style }) => tint(TEXT_STYLES[style](text), "own", color),
  stat: ({ label, value, color }) => tint(stat(label, value), "own", color),
  bar({ label, value, max, color }) {
    const [round, filling] = [(/** @type {number} */ number) => Math.round(number * 10) / 10, make("div", "")];
    filling.style.width = `${max > 0 ? 100 * Math.min(Math.max(value / max, 0), 1) : 0}%`;
    const gauge = tint(make("div", "gauge", filling), "own", color);
    return make("div", "bar", stat(label, `${round(value)} / ${round(max)}`), gauge);
  },
  chip: ({ text, look, color }) => tint(make("span", "chip", picture(look), text), "own", color ?? look.color),
  card,
  line: (children, ask) => make("div", "line", ...items(children, ask)),
  button: ({ label, look, is_dim, choice }, ask) =>
    button(classNames({ dim: is_dim }), () => ask({ choose: choice }), colouredPicture(look), label),
  failure: () => make("p", "error", tr("A script failed here")),
};

/**
 * @param {Item[]} list
 * @param {Ask} ask
 */
export function items(list, ask) {
  return list.map(open).map(([kind, item]) => ITEMS[kind](item, ask));
}

/**
 * @param {string} label
 * @param {string} value
 */
function stat(label, value) {
  return make("div", "stat", make("span", "faint", label), make("b", "", value));
}

/**
 * @param {import("./types.js").Card} own
 * @param {Ask} ask
 */
function card(own, ask) {
  const { choice } = own;
  const accent = own.color ?? own.look.color ?? ACCENT;
  const look = { color: accent, ...own.look };
  const [title, subtitle] = [make("h4", "", own.title), own.subtitle && make("p", "faint", own.subtitle)];
  const heading = make("header", own.subtitle ? "tall" : "", portrait(look), make("div", "", title, subtitle));
  const classes = classNames({
    box: true,
    upright: own.is_upright,
    striped: own.color,
    active: own.is_active,
    dim: own.is_dim,
  });
  const content = own.is_upright ? [title, colouredPicture(look), subtitle] : [heading, ...items(own.items, ask)];
  const element = tint(make("section", classes, ...content), "accent", accent);
  if (choice) {
    element.role = "button";
    element.tabIndex = 0;
    element.addEventListener("click", (event) => {
      const innermost = /** @type {Element} */ (event.target).closest("button, [role=button]");
      if (innermost === element) ask({ choose: choice });
    });
  }
  return element;
}
