// The form for a new match, built from the game's options.

import { tint } from "../colors.js";
import { button, fill, labelled, make, select } from "../dom.js";
import { iconElement } from "../looks.js";
import { tr } from "../words.js";
import { call, complain } from "./api.js";

/** @typedef {{ id: string, name: string, description?: string? }} Named */
/**
 * @typedef {Named & { per_seat: boolean, default: string?, choices?: Named[], number?: object }} Question
 */
/**
 * @typedef {object} Form
 * @property {Named} game
 * @property {string} rules
 * @property {Named[]} rule_sets
 * @property {number[]} player_counts
 * @property {number} default_players
 * @property {{ name: string, color: import("../types.js").Color, is_bot: boolean }[]} seats
 * @property {Named[]} bots
 * @property {Question[]} options
 */
/** @typedef {{ name: string, bot?: string, options: Record<string, string> }} Seat */

/** @type {(all: Named[]) => [string, string][]} */
const entries = (all) => all.map(({ id, name }) => [id, name]);

/**
 * @param {HTMLElement} element
 * @param {string} game
 * @param {string} rules
 * @param {() => void} onMade
 */
export async function showSetup(element, game, rules, onMade) {
  /** @type {Form} */
  const form = await call(`games/${encodeURIComponent(game)}`, { query: { rules } });
  /** @type {Seat[]} */
  const seats = form.seats.map(({ name }) => ({ name, options: {} }));
  /** @type {Record<string, string>} */
  const options = {};
  let count = form.default_players;

  const [seatRows, seed, refusal] = [make("div", "rows"), make("input", ""), make("p", "error")];
  Object.assign(seed, { placeholder: tr("Random"), inputMode: "numeric", ariaLabel: tr("Seed") });
  const showSeats = () => fill(seatRows, ...seats.slice(0, count).map((seat, index) => seatRow(form, seat, index)));
  const counts = form.player_counts.map((each) => /** @type {[string, string]} */ ([`${each}`, `${each}`]));
  const countPicker = select(tr("Players"), counts, `${count}`, (chosen) => ((count = Number(chosen)), showSeats()));
  const rulesPicker = select(tr("Rule set"), entries(form.rule_sets), form.rules, (chosen) => {
    showSetup(element, game, chosen, onMade).catch(complain);
  });
  const start = () => {
    const body = { game, rules, seed: seed.value.trim() || null, options, seats: seats.slice(0, count) };
    call("matches", { body }).then(onMade, (error) => fill(refusal, error.message));
  };
  showSeats();
  fill(
    element,
    make("h2", "", form.game.name),
    make("p", "faint", form.game.description),
    form.rule_sets.length > 1 && labelled(tr("Rule set"), rulesPicker),
    counts.length > 1 && labelled(tr("Players"), countPicker),
    ...form.options
      .filter((option) => !option.per_seat)
      .map((option) => labelled(option.name, ...editor(option, options))),
    seatRows,
    labelled(tr("Seed"), seed),
    refusal,
    button("large primary", start, iconElement("play-fill"), tr("Start")),
  );
}

/**
 * @param {Form} form
 * @param {Seat} seat
 * @param {number} index
 */
function seatRow(form, seat, index) {
  const [label, name] = [tr("Seat {}", index + 1), make("input", "")];
  Object.assign(name, { value: seat.name, ariaLabel: label });
  name.addEventListener("input", () => (seat.name = name.value));
  const player = form.seats[index].is_bot
    ? make("span", "faint", tr("Played by the computer"))
    : select(tr("Who plays seat {}", index + 1), [["", tr("Friend")], ...entries(form.bots)], seat.bot ?? "", (bot) => {
        seat.bot = bot || undefined;
      });
  const own = form.options.filter((option) => option.per_seat).flatMap((option) => editor(option, seat.options));
  return labelled(label, tint(iconElement("circle-fill"), "ink", form.seats[index].color), name, player, ...own);
}

/**
 * A choice that is left alone is not sent.
 * @param {Question} option
 * @param {Record<string, string>} chosen
 */
function editor(option, chosen) {
  const [current, about] = [chosen[option.id] ?? option.default ?? "", make("span", "faint")];
  /** @param {string} value */
  const choose = (value) => {
    if (value === "") delete chosen[option.id];
    else chosen[option.id] = value;
    fill(about, (option.choices ? option.choices.find(({ id }) => id === value) : option)?.description);
  };
  choose(current);
  if (option.choices) {
    /** @type {[string, string][]} */
    const random = option.default === null ? [["", tr("{}: {}", option.name, tr("Random"))]] : [];
    return [select(option.name, [...random, ...entries(option.choices)], current, choose), about];
  }
  const field = Object.assign(make("input", ""), {
    type: "number",
    ...option.number,
    value: current,
    ariaLabel: option.name,
  });
  field.addEventListener("input", () => choose(field.value));
  return [field, about];
}
