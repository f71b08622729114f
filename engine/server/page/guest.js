// A guest's page: it joins the connection to the screen, and adds what lies round the match.

import { setRevision } from "./art.js";
import { proposalStrip, seatChips, situationStrips, troubleStrip, waitingForm } from "./company.js";
import { Connection } from "./connection.js";
import { pad } from "./controls.js";
import { closeDialog, showEnd, showFlagForm, showGuide, showMenu } from "./dialogs.js";
import { button, make, part, refresh, toast } from "./dom.js";
import { Input } from "./input.js";
import { iconElement, tool } from "./looks.js";
import { Screen } from "./screen.js";
import { open } from "./variants.js";
import { loadWords, tr } from "./words.js";

/** @type {import("./types.js").Table?} */
let table = null;
/** @type {string?} */
let trouble = null;
/** The end screen has opened once, and stays closed if the player closes it. */
let endWasShown = false;
/** In real time, the host waits for this seat's first key. */
let isPaused = true;

await loadWords().catch(() => {});

export const screen = new Screen(ask, showEndIfDue);
export const connection = new Connection({ onView, onMessage, onTrouble });
const send = connection.send.bind(connection);

const input = new Input(screen, ask, {
  Escape: openMenu,
  F2: askForGuide,
  M: toggleMap,
  P: togglePanel,
  Z: () => ask("undo"),
  PageUp: () => magnify(1.25),
  PageDown: () => magnify(0.8),
});

document.addEventListener("visibilitychange", () => document.hidden && pause());
// A press shows at once, however long the host takes to answer.
addEventListener("click", ({ target }) => {
  if (connection.unanswered.size > 0 && target instanceof Element)
    target.closest("button, [role=button]")?.classList.add("pending");
});

/** @param {import("./types.js").Variant} request */
function ask(request) {
  const [kind] = open(request);
  // Whatever the player does ends the animation, so that nothing is lost to it.
  if (kind !== "point" && kind !== "hold") screen.skip();
  connection.ask(request);
  if (kind === "press" && isPaused) {
    isPaused = false;
    showSurroundings();
  }
  showWaiting();
}

function showWaiting() {
  const isWaiting = connection.unanswered.size > 0;
  part("match").ariaBusy = `${isWaiting}`;
  if (isWaiting) return;
  screen.board.clicked = null;
  document.querySelectorAll(".pending").forEach((element) => element.classList.remove("pending"));
  screen.repaint();
}

/**
 * @param {import("./types.js").View} view
 * @param {boolean} isWhole
 */
function onView(view, isWhole) {
  if (!view.scene.outcome && endWasShown) {
    endWasShown = false;
    closeDialog();
  }
  isPaused ||= isWhole;
  if (view.remark) toast(view.remark);
  screen.receive(view, isWhole);
  showSurroundings();
}

/** @param {any} message */
function onMessage(message) {
  if (message.type === "table") {
    table = message;
    setRevision(message.art_revision);
    showSurroundings();
  }
  if (message.type === "notice") toast(message.text);
  if (message.type === "guide") showGuide(message.guide);
  if (message.type === "receipt") showWaiting();
}

/** @param {string?} latest */
function onTrouble(latest) {
  trouble = latest;
  showWaiting();
  showSurroundings();
}

function showSurroundings() {
  const { view } = screen;
  const awaitsKey = Boolean(isPaused && view?.tick_seconds && view.controls.may_move);
  refresh(part("strips"), [table, trouble, awaitsKey], () => {
    if (trouble) return [troubleStrip(trouble)];
    const paused = awaitsKey && make("div", "strip asking", iconElement("pause"), tr("Paused. Move to go on"));
    return [...(table ? situationStrips(table, send) : []), paused];
  });
  if (!table) return;
  const shown = table;
  const isPlaying = shown.has_begun && view !== null;
  [part("waiting").hidden, part("match").hidden] = [shown.has_begun, !isPlaying];
  if (!shown.has_begun) {
    const title = shown.rule_set_name ? `${shown.game_name} (${shown.rule_set_name})` : shown.game_name;
    refresh(part("waiting-title"), [title], () => [
      make("h1", "", title),
      make("p", "", tr("The host will begin the match")),
    ]);
    refresh(part("waiting-form"), [shown.seat], () => waitingForm(shown, send, askForGuide));
  }
  refresh(part(shown.has_begun ? "company" : "waiting-company"), [shown], () => seatChips(shown));
  refresh(part("tools"), [shown.seat, shown.is_over, view?.tick_seconds], tools);
  refresh(part("pad"), [JSON.stringify(shown.pad), shown.seat], () =>
    shown.seat === null || shown.pad.length === 0 ? [] : pad(shown.pad, (key, isDown) => input.hold(key, isDown)),
  );
  const next = document.querySelector("dialog .next");
  if (next) refresh(next, [shown], nextButtons);
  showInTheTab(shown.game_name, Boolean(isPlaying && view?.controls.may_move && !view.tick_seconds && !trouble));
}

/**
 * @param {string} game
 * @param {boolean} isOwnTurn
 */
function showInTheTab(game, isOwnTurn) {
  const title = isOwnTurn ? `● ${tr("Your turn")} · ${game}` : game;
  if (document.title === title) return;
  document.title = title;
  part("emblem").setAttribute("href", isOwnTurn ? "page/your-turn.svg" : "page/tafl.svg");
}

function tools() {
  const hasSeat = (table?.seat ?? null) !== null;
  return [
    table?.is_over && tool(tr("Results"), "trophy", openEnd),
    hasSeat && !screen.view?.tick_seconds && !table?.is_over && tool(tr("Undo"), "arrow-u-up-left", () => ask("undo")),
    hasSeat && tool(tr("Flag"), "flag", openFlagForm),
    tool(tr("Panel"), "sidebar-simple", togglePanel),
    tool(tr("Menu"), "list", openMenu),
  ];
}

function openMenu() {
  pause();
  /** @type {[string, string, () => void][]} */
  const commands = [
    [tr("How to play"), "book-open", askForGuide],
    [tr("Whole map"), "map-trifold", toggleMap],
  ];
  if ((table?.seat ?? null) !== null) commands.push([tr("Flag this moment"), "flag", openFlagForm]);
  if (table?.is_over) commands.push([tr("Results"), "trophy", openEnd]);
  showMenu(commands);
}

function openFlagForm() {
  pause();
  showFlagForm((note) => send({ type: "flag", note }));
}

function askForGuide() {
  pause();
  send({ type: "guide" });
}

function pause() {
  if (isPaused || !screen.view?.tick_seconds) return;
  isPaused = true;
  send({ type: "pause" });
  showSurroundings();
}

function toggleMap() {
  screen.board.camera.toggleMap();
  screen.repaint();
}

/** @param {number} factor */
function magnify(factor) {
  screen.board.camera.magnify(factor);
  screen.repaint();
}

function togglePanel() {
  part("match").classList.toggle("panel-toggled");
}

function showEndIfDue() {
  if (!endWasShown && screen.director.scene?.outcome && screen.director.isStill) {
    endWasShown = true;
    openEnd();
  }
}

function openEnd() {
  const outcome = screen.view?.scene.outcome;
  if (outcome) showEnd(outcome, make("div", "next", ...nextButtons()));
}

function nextButtons() {
  if (!table || table.seat === null) return [];
  const label = table.has_sequel ? tr("Continue the campaign") : tr("Play again");
  const propose = button("large primary", () => send({ type: "propose_next" }), iconElement("play-fill"), label);
  return [proposalStrip(table, send) ?? propose];
}
