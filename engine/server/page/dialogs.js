// What opens over the match: the menu, how to play, a note for the designer, and the end.

import { addressOf } from "./art.js";
import { FAINT, tint } from "./colors.js";
import { keyLabel } from "./controls.js";
import { button, fill, labelled, make, part, select } from "./dom.js";
import { items } from "./items.js";
import { iconElement, picture, portrait, tool } from "./looks.js";
import { prefer, preference } from "./preferences.js";
import { languagePicker, tr } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./types.js").GuidePage} GuidePage */

const NOTE_CHARACTERS = 500;

function dialog() {
  return /** @type {HTMLDialogElement} */ (part("dialog"));
}

export function closeDialog() {
  dialog().close();
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {...Child} children
 */
function show(kind, title, ...children) {
  const element = dialog();
  element.className = kind;
  element.ariaLabel = title;
  fill(element, make("header", "", make("h2", "", title), tool(tr("Close"), "x", closeDialog)), ...children);
  if (!element.open) element.showModal();
}

/** @param {[string, string, () => void][]} commands Each a label, an icon and what it does. */
export function showMenu(commands) {
  const commandButtons = commands.map(([label, icon, act]) =>
    button("large", () => (closeDialog(), act()), iconElement(icon), label),
  );
  /** @type {[string, string][]} */
  const paces = [
    ["0.6", tr("Slow")],
    ["1", tr("Normal")],
    ["3", tr("Fast")],
    ["1000", tr("Instant")],
  ];
  const volume = make("input", "");
  Object.assign(volume, {
    type: "range",
    min: 0,
    max: 1,
    step: 0.05,
    value: preference("volume"),
    ariaLabel: tr("Volume"),
  });
  volume.addEventListener("change", () => prefer("volume", volume.value));
  show(
    "menu",
    tr("Menu"),
    ...commandButtons,
    labelled(tr("Language"), languagePicker()),
    labelled(
      tr("Animation"),
      select(tr("Animation"), paces, preference("pace"), (pace) => prefer("pace", pace)),
    ),
    labelled(tr("Volume"), volume),
  );
}

/** @param {(note: string) => void} send */
export function showFlagForm(send) {
  const note = make("textarea", "");
  Object.assign(note, { maxLength: NOTE_CHARACTERS, rows: 4, ariaLabel: tr("Your note") });
  const sender = button("large primary", () => (closeDialog(), send(note.value)), iconElement("flag-fill"), tr("Send"));
  const about = make(
    "p",
    "faint",
    tr("Was something confusing, unfair or great? The designer sees your note at this move."),
  );
  show("menu", tr("Flag this moment"), about, note, sender);
  note.focus();
}

/**
 * @param {import("./types.js").Outcome} outcome
 * @param {...Child} footer
 */
export function showEnd(outcome, ...footer) {
  const emblem = tint(make("div", "emblem", picture(outcome.look)), "ink", outcome.look.color ?? FAINT);
  const summary = make("div", "summary", ...items(outcome.summary, () => {}));
  const back = button("large", closeDialog, iconElement("eye"), tr("See the board"));
  show("end", outcome.verdict, emblem, make("p", "reason", outcome.reason), summary, ...footer, back);
}

/** @param {import("./types.js").Guide} guide */
export function showGuide({ pages, chapters }) {
  const [contents, article] = [make("nav", ""), make("article", "")];
  /** @param {GuidePage} shown */
  const turnTo = (shown) => {
    const link = (/** @type {GuidePage} */ page) =>
      button(page === shown ? "selected" : "", () => turnTo(page), page.title);
    const hadFocus = contents.contains(document.activeElement);
    fill(
      contents,
      ...pages.map(link),
      chapters.length > 0 && make("p", "faint", tr("Encyclopedia")),
      ...chapters.map(link),
    );
    if (hadFocus) /** @type {HTMLElement?} */ (contents.querySelector(".selected"))?.focus();
    const illustration =
      shown.image && Object.assign(make("img", "illustration"), { src: addressOf(shown.image), alt: "" });
    fill(
      article,
      make("h3", "", shown.title),
      illustration,
      shown.text && make("p", "", shown.text),
      ...shown.entries.map(entry),
    );
    article.scrollTop = 0;
  };
  turnTo([...pages, ...chapters][0]);
  show("guide", tr("How to play"), make("div", "book", contents, article));
}

/** @param {import("./types.js").GuideEntry} own */
function entry({ title, key, look, text, numbers }) {
  const heading = make("h4", "", key ? `${title}  (${keyLabel(key)})` : title);
  const stats = numbers.length > 0 && make("p", "faint", numbers.map((number) => number.join(" ")).join(" · "));
  return make("div", "entry", portrait(look), make("div", "", heading, make("p", "", text), stats));
}
