// Under the board: the prompt, the buttons and the dial, and in real time keys for the fingers.

import { button, classNames, make } from "./dom.js";
import { colouredPicture, iconElement } from "./looks.js";
import { tr } from "./words.js";

/** @typedef {import("./types.js").Ask} Ask */

/** @type {Record<string, string>} */
const KEY_LABELS = { Escape: "Esc", Up: "↑", Down: "↓", Left: "←", Right: "→" };

/** @param {string} key */
export function keyLabel(key) {
  return KEY_LABELS[key] ?? key;
}

/**
 * @param {import("./types.js").Button} own
 * @param {Ask} ask
 */
export function choiceButton(own, ask) {
  const element = button(
    classNames({ large: true, primary: own.is_primary, selected: own.is_selected, dim: own.refusal }),
    () => ask({ choose: own.choice }),
    colouredPicture(own.look),
    own.label,
    own.key && make("kbd", "", keyLabel(own.key)),
  );
  element.ariaLabel = own.label;
  element.title = [own.description, own.refusal].filter(Boolean).join("\n");
  return element;
}

/**
 * It shows its new number at once, and tells the host when it is let go.
 * @param {import("./types.js").Dial} dial
 * @param {Ask} ask
 */
export function dialElement({ value, min, max, step }, ask) {
  const [slider, number] = [make("input", ""), make("output", "", `${value}`)];
  Object.assign(slider, { type: "range", min, max, step, value, ariaLabel: tr("Number") });
  const tell = () => ask({ dial: Number((number.value = slider.value)) });
  slider.addEventListener("input", () => (number.value = slider.value));
  slider.addEventListener("change", tell);
  const nudger = (/** @type {string} */ label, /** @type {string} */ icon, /** @type {number} */ steps) => {
    const element = button("large", () => (slider.stepUp(steps), tell()), iconElement(icon));
    element.ariaLabel = label;
    return element;
  };
  return make("div", "dial", nudger(tr("Less"), "minus", -1), number, nudger(tr("More"), "plus", 1), slider);
}

/**
 * @param {import("./types.js").PadKey[]} keys
 * @param {(key: string, isDown: boolean) => void} onKey
 */
export function pad(keys, onKey) {
  const [arrows, others] = [make("div", "arrows"), make("div", "flow")];
  for (const { key, label, look } of keys) {
    const isArrow = ["Up", "Down", "Left", "Right"].includes(key);
    const element = isArrow
      ? make("button", `large ${key.toLowerCase()}`, iconElement(`caret-${key.toLowerCase()}-fill`))
      : make("button", "large", colouredPicture(look), label);
    element.ariaLabel = label;
    element.addEventListener("pointerdown", (event) => {
      // So that a thumb can slide from one arrow to the next.
      element.releasePointerCapture(event.pointerId);
      onKey(key, true);
    });
    element.addEventListener("pointerenter", (event) => event.buttons && isArrow && onKey(key, true));
    for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
      element.addEventListener(type, () => onKey(key, false));
    }
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    (isArrow ? arrows : others).append(element);
  }
  return [arrows, others];
}
