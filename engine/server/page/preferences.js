// What the browser remembers of a guest's choices. Where it stores nothing, they last until the page is closed.

const USUAL = { language: "", pace: "1", volume: "0.6" };

/** @type {Partial<typeof USUAL>} */
const chosen = {};

/** @param {keyof typeof USUAL} name */
export function preference(name) {
  try {
    return chosen[name] ?? localStorage.getItem(`tafl.${name}`) ?? USUAL[name];
  } catch {
    return USUAL[name];
  }
}

/**
 * @param {keyof typeof USUAL} name
 * @param {string} value
 */
export function prefer(name, value) {
  chosen[name] = value;
  try {
    localStorage.setItem(`tafl.${name}`, value);
  } catch {
    // It is in `chosen`.
  }
}
