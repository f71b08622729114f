// Who is at the table, and what they and the host are up to.

import { tint } from "./colors.js";
import { button, classNames, make } from "./dom.js";
import { iconElement } from "./looks.js";
import { languagePicker, tr } from "./words.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {(message: object) => void} Send */

/** @type {Record<string, () => string>} */
const TROUBLES = {
  lost: () => tr("The connection is lost. Trying again"),
  host_left: () => tr("The host has left. This page goes on when they are back"),
  no_such_link: () => tr("This link leads nowhere just now. Ask your host"),
  link_replaced: () => tr("The host has replaced this link. Ask for the new one"),
  deleted: () => tr("The host has deleted this match"),
  displaced: () => tr("This seat is open elsewhere. Reload the page to play here"),
  full: () => tr("There is no room just now. Trying again"),
  broken: () => tr("The host cannot load this match. Trying again"),
  wrong_protocol: () => tr("The host has been updated. Reload the page"),
};

/** @param {string} trouble */
export function troubleStrip(trouble) {
  return make("div", "strip error", iconElement("plugs"), (TROUBLES[trouble] ?? TROUBLES.lost)());
}

/**
 * @param {Table} table
 * @param {Send} send
 */
export function situationStrips(table, send) {
  /** @type {(icon: string, text: string) => HTMLElement} */
  const strip = (icon, text) => make("div", "strip", iconElement(icon), text);
  return [
    table.is_inspected && strip("eye", tr("The host is looking behind the scenes")),
    table.is_held && strip("clock-counter-clockwise", tr("The host is looking back at the match")),
    table.is_stuck && strip("warning", tr("A script has failed. The host has been told")),
    proposalStrip(table, send),
  ];
}

/**
 * @param {Table} table
 * @param {Send} send
 */
export function proposalStrip({ proposal, seat, seats }, send) {
  if (!proposal || seat === null) return null;
  const vote = (/** @type {boolean} */ agrees) => () => send({ type: "vote", proposal: proposal.id, agrees });
  if (!proposal.awaited.includes(seat)) {
    const withdraw = proposal.by === seat && button("", vote(false), tr("Never mind"));
    return make("div", "strip asking", tr("Waiting for the others to agree"), withdraw);
  }
  const { name } = seats[proposal.by - 1];
  const question =
    proposal.wish === "undo" ? tr("{} asks to take back a move", name) : tr("{} asks for the next match", name);
  return make(
    "div",
    "strip asking",
    question,
    button("primary", vote(true), tr("Agree")),
    button("", vote(false), tr("Refuse")),
  );
}

/** @param {Table["seats"][number]} seat */
export function seatChip({ name, color, is_bot, is_here }) {
  const isAway = !is_here && !is_bot;
  const icon = iconElement(is_bot ? "robot-fill" : "user-circle-fill");
  const chip = make("span", classNames({ chip: true, dim: isAway }), icon, isAway ? tr("{} (not here)", name) : name);
  return tint(chip, "own", color);
}

/** @param {Table} table */
export function seatChips({ seats, spectators }) {
  const watching = spectators > 0 && make("span", "chip", iconElement("eye"), tr("Watching: {}", spectators));
  return [...seats.map(seatChip), watching];
}

/**
 * What stays the same until the match begins.
 * @param {Table} table
 * @param {Send} send
 * @param {() => void} showGuide
 */
export function waitingForm({ seat, seats }, send, showGuide) {
  const name = make("input", "");
  Object.assign(name, { value: seat === null ? "" : seats[seat - 1].name, maxLength: 100, ariaLabel: tr("Your name") });
  name.addEventListener("input", () => send({ type: "name", name: name.value }));
  return [
    seat !== null && make("label", "labelled", make("span", "faint", tr("Your name")), name),
    make("label", "labelled", make("span", "faint", tr("Language")), languagePicker()),
    button("large", showGuide, iconElement("book-open"), tr("How to play")),
  ];
}
