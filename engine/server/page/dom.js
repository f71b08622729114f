// Making elements. Text only ever goes in as text, so nothing that a player or a mod has written can become markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child instanceof Node || typeof child === "string"));
}

/**
 * @param {string} classes
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function button(classes, onClick, ...children) {
  const element = make("button", classes, ...children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

/**
 * The names whose value is true.
 * @param {Record<string, unknown>} classes
 */
export function classNames(classes) {
  return Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");
}

/** @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {WeakMap<Element, unknown[]>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element anew only if something that it is made from has changed, so that a click on it is not lost.
 * @param {Element} element
 * @param {unknown[]} sources
 * @param {() => Child[]} children
 * @returns {boolean} Whether it did.
 */
export function refresh(element, sources, children) {
  const isCurrent = drawnFrom.get(element)?.every((source, index) => source === sources[index]);
  if (isCurrent) return false;
  drawnFrom.set(element, sources);
  fill(element, ...children());
  return true;
}

/**
 * @param {string} label
 * @param {[string, string][]} options Each a value and its words.
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function select(label, options, chosen, onChange) {
  const element = make("select", "", ...options.map(([value, words]) => new Option(words, value)));
  element.value = chosen;
  element.ariaLabel = label;
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {...Child} children
 */
export function labelled(label, ...children) {
  return make("div", "labelled", make("span", "faint", label), make("div", "flow", ...children));
}

/** @param {string} text */
export function toast(text) {
  const SECONDS = 4;
  const [toasts, element] = [part("toasts"), make("div", "toast", text)];
  [...toasts.children].find((other) => other.textContent === text)?.remove();
  toasts.append(element);
  // Shown anew, it lies above any dialog.
  toasts.hidePopover?.();
  toasts.showPopover?.();
  setTimeout(() => element.remove(), SECONDS * 1000);
}
