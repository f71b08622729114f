// The matches that the server holds, with their links.

import { seatChip } from "../company.js";
import { button, fill, make, toast } from "../dom.js";
import { iconElement, tool } from "../looks.js";
import { tr } from "../words.js";
import { call, complain } from "./api.js";

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {import("../types.js").Summary} summary
 * @property {{ seats: (string | null)[], watch: string }} links
 */

/** The links whose QR code is shown. @type {Set<string>} */
const enlarged = new Set();

/**
 * @param {Listed} listed
 * @param {() => void} onChange
 */
export function matchCard({ id, summary, links }, onChange) {
  const order = (/** @type {object} */ body) =>
    call(`matches/${encodeURIComponent(id)}`, { body }).then(onChange, complain);
  const seats = summary.seats.map((seat, index) => {
    const [token, number] = [links.seats[index], index + 1];
    if (token === null) return make("div", "flow", seatChip(seat));
    const label = seat.is_bot ? tr("Take the seat from the bot") : tr("Give the seat to a bot");
    const bot = tool(label, "robot", () => order({ order: "set_bot", seat: number, is_bot: !seat.is_bot }));
    return linkRow(seatChip(seat), token, () => order({ order: "replace_link", seat: number }), bot);
  });
  const watching = make("span", "chip", iconElement("eye"), tr("Watching: {}", summary.spectators));
  const replay = make("a", "button", iconElement("film-strip"), tr("Replay"));
  replay.href = `matches/${encodeURIComponent(id)}/replay`;
  const remover = tool(tr("Delete"), "trash", () => {
    remover.replaceWith(button("error", () => order({ order: "delete" }), tr("Delete for good")));
  });
  const title = summary.rule_set_name ? `${summary.game_name} (${summary.rule_set_name})` : summary.game_name;
  return make(
    "section",
    "box",
    make(
      "div",
      "flow",
      make("h3", "", title),
      make("span", "faint grow", `${id} ${stateOf(summary)}`),
      replay,
      remover,
    ),
    ...seats,
    linkRow(watching, links.watch, () => order({ order: "replace_link", seat: null }), null),
  );
}

/** @param {import("../types.js").Summary} summary */
function stateOf({ is_over, round, mover, seats }) {
  if (is_over) return `· ${tr("Finished")}`;
  return round && mover ? `· ${tr("{}, round {}", tr("{} to move", seats[mover - 1].name), round)}` : "";
}

/**
 * @param {HTMLElement} chip
 * @param {string} token
 * @param {() => void} replace
 * @param {HTMLElement?} more
 */
function linkRow(chip, token, replace, more) {
  // Behind a proxy, only the browser knows the address.
  const { href } = new URL(`../${token}/`, location.href);
  const [link, code] = [Object.assign(make("a", "link grow", href), { href, target: "_blank" }), make("div", "code")];
  const showCode = () => {
    const image = enlarged.has(token) && make("img", "");
    fill(code, image && Object.assign(image, { src: `qr?${new URLSearchParams({ link: href })}`, alt: tr("QR code") }));
  };
  const toggleCode = () => (enlarged.delete(token) || enlarged.add(token), showCode());
  // A browser copies only for a page that has come over HTTPS, or from its own machine.
  const copy = () => navigator.clipboard.writeText(href).then(() => toast(tr("Copied")), complain);
  showCode();
  const tools = [isSecureContext && tool(tr("Copy link"), "copy", copy), tool(tr("QR code"), "qr-code", toggleCode)];
  return make("div", "flow", chip, link, ...tools, tool(tr("New link"), "arrows-clockwise", replace), more, code);
}
