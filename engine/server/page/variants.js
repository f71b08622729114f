// The host writes each of its enums as a name, or as an object with that one key.

/**
 * @param {import("./types.js").Variant} variant
 * @returns {[string, any]} Its kind, and what it holds.
 */
export function open(variant) {
  return typeof variant === "string" ? [variant, null] : Object.entries(variant)[0];
}
