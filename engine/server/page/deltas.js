// What has not changed stays the same object, so that it need not be drawn again.

/**
 * `docs/protocol.md` describes the forms of a delta.
 * @param {any} old
 * @param {any} delta
 * @returns {any}
 */
export function apply(old, delta) {
  if (delta === null) return old;
  if (Array.isArray(delta)) {
    return delta.length === 1 ? delta[0] : delta[1].flatMap((/** @type {any} */ part) => itemsOf(part, old));
  }
  const changed = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, change] of Object.entries(delta)) {
    if (Array.isArray(change) && change.length === 0) {
      delete changed[key];
    } else {
      changed[key] = apply(old[key], change);
    }
  }
  return changed;
}

/**
 * @param {any} part
 * @param {any[]} old
 * @returns {any[]}
 */
function itemsOf(part, old) {
  if (Array.isArray(part)) return old.slice(part[0], part[0] + part[1]);
  return ["new" in part ? part.new : apply(old[part.from], part.delta)];
}
