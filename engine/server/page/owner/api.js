// Asking the server, under the owner's link.

import { toast } from "../dom.js";
import { tr, wantedLanguages } from "../words.js";

/**
 * @param {string} path
 * @param {{ query?: Record<string, string>, body?: object }} request With a body, it is a POST.
 * @returns {Promise<any>} It is rejected with the server's reason.
 */
export async function call(path, { query = {}, body } = {}) {
  const address = `${path}?${new URLSearchParams({ ...query, language: wantedLanguages() })}`;
  const posting = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address, body && posting).catch(() => {
    throw new Error(tr("The connection is lost. Trying again"));
  });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text && JSON.parse(text);
}

/** @param {Error} error */
export function complain(error) {
  toast(error.message);
}
