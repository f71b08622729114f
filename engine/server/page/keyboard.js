// Keys, by the names that tables use. What they mean is for the seat to say.

/** @type {Record<string, string>} */
const NAMES = { ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right", " ": "Space" };

/**
 * On a layout without Latin letters, and for digits with Shift, the key's place counts.
 * @param {KeyboardEvent} event
 */
export function nameOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? NAMES[key] ?? key;
}

/**
 * Whether the browser should have the key: in a dialog or a field, or on a button that Tab has reached.
 * @param {KeyboardEvent} event
 */
export function isTheBrowsers(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isOnControl = target.matches("button:focus-visible, [role=button]:focus-visible");
  return (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    Boolean(document.querySelector("dialog[open]")) ||
    target.matches("input:not([type=range]), textarea, select") ||
    (isOnControl && ["Tab", "Enter", " "].includes(event.key))
  );
}

// A box that is a button answers to the keys that a real one does.
addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("[role=button]:focus-visible") && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    target.click();
  }
});

// One that was clicked would keep the game's keys from it.
addEventListener("pointerup", () => {
  const focused = /** @type {HTMLElement?} */ (document.activeElement);
  if (focused?.matches("button, [role=button]") && !focused.closest("dialog")) focused.blur();
});
