// Playing cues in order, and showing each scene only once the walks and dice before it are over.

import { preference } from "./preferences.js";
import { play } from "./sound.js";
import { open } from "./variants.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").View} View */
/** @typedef {{ kind: string, body: any, sound: string? }} Step A cue, or of the kind "scene" the next scene. */
/** @typedef {Step & { start: number, seconds: number, progress: number }} Playing */

export const SECONDS_A_CELL = 0.11;

/**
 * For each effect: how long it takes, whether the next one waits for it, and whether the new scene does.
 * @type {Record<string, { seconds: (body: any) => number, blocks?: boolean, holdsScene?: boolean }>}
 */
const EFFECTS = {
  none: { seconds: () => 0 },
  log: { seconds: () => 0 },
  banner: { seconds: (text) => 0.9 + 0.015 * Math.min(text.length, 80), blocks: true },
  flash: { seconds: () => 0.7 },
  walk: { seconds: ({ path }) => Math.min(path.length * SECONDS_A_CELL, 2), blocks: true, holdsScene: true },
  float: { seconds: () => 1.2 },
  dice: { seconds: () => 1.2, blocks: true, holdsScene: true },
  roll: { seconds: () => 0.9, blocks: true },
  transfer: { seconds: () => 0.35 },
  pause: { seconds: ({ seconds }) => seconds, blocks: true, holdsScene: true },
};

export class Director {
  /** What is on the screen. @type {Scene?} */ scene = null;
  /** It shows a moment within a move. */ isGlimpse = false;
  /** @type {Playing[]} */ playing = [];
  /** @type {Step[]} */ #waiting = [];
  /** In real time, nothing waits. @type {number?} */ tick = null;
  #onBegin;

  /** @param {(step: Step) => boolean} onBegin Tells whether a cue is worth showing. */
  constructor(onBegin) {
    this.#onBegin = onBegin;
  }

  /** 1 is the usual speed. It rises when the host is several moves ahead. */
  get pace() {
    const movesAhead = this.#waiting.filter((step) => step.kind === "scene").length;
    return Number(preference("pace")) * Math.max(1, movesAhead / 3);
  }

  /** @param {View} view */
  enqueue(view) {
    this.tick = view.tick_seconds;
    const steps = view.cues.map(({ effect, sound }) => ({ kind: open(effect)[0], body: open(effect)[1], sound }));
    const shown = steps.filter((step) => !(this.tick && EFFECTS[step.kind].holdsScene));
    const afterHolding = shown.findLastIndex((step) => EFFECTS[step.kind].holdsScene) + 1;
    // A scene that nothing leads up to takes the place of the one before it.
    if (shown.length === 0 && this.#waiting.at(-1)?.kind === "scene") this.#waiting.pop();
    shown.splice(afterHolding, 0, { kind: "scene", body: view.scene, sound: null });
    this.#waiting.push(...shown);
  }

  /** Pieces still walk or dice still roll, and the board is as it was before. */
  get isBehind() {
    return this.#waiting.some((step) => step.kind === "scene");
  }

  get isStill() {
    return this.#waiting.length === 0 && !this.playing.some((playing) => this.#blocks(playing));
  }

  /** How many of the log's last lines belong to cues that are still to come. */
  get linesToCome() {
    return this.#waiting.filter((step) => step.kind === "log").length;
  }

  /** Ends every walk and roll at once. */
  skip() {
    const last = this.#waiting.findLast((step) => step.kind === "scene");
    const call = this.#waiting.findLast((step) => step.kind === "none");
    this.#waiting = [];
    this.playing = this.playing.filter((playing) => !EFFECTS[playing.kind].blocks);
    for (const step of [last, call]) {
      if (step) this.#begin(step, 0);
    }
  }

  /** @param {number} now In seconds. */
  advance(now) {
    for (const playing of this.playing) {
      playing.progress = Math.min(Math.max((now - playing.start) / playing.seconds, 0), 1);
    }
    this.playing = this.playing.filter((playing) => playing.progress < 1);
    while (this.#waiting.length > 0 && this.#mayBegin(this.#waiting[0])) {
      this.#begin(/** @type {Step} */ (this.#waiting.shift()), now);
    }
  }

  /** @param {Step} step */
  #blocks(step) {
    return !this.tick && Boolean(EFFECTS[step.kind].blocks);
  }

  /** @param {Step} next */
  #mayBegin(next) {
    const isInTheWay = (/** @type {Step} */ playing) =>
      next.kind === "scene" ? EFFECTS[playing.kind].holdsScene : !(next.kind === "roll" && playing.kind === "roll");
    return !this.playing.some((playing) => this.#blocks(playing) && isInTheWay(playing));
  }

  /**
   * @param {Step} step
   * @param {number} now
   */
  #begin(step, now) {
    if (!this.#onBegin(step)) return;
    if (step.sound) play(step.sound);
    if (step.kind === "scene") {
      this.scene = step.body;
      this.isGlimpse = false;
      return;
    }
    if (step.kind === "pause" && step.body.scene && this.scene) {
      this.scene = glimpse(step.body.scene, this.scene);
      this.isGlimpse = true;
    }
    if (step.kind === "banner") this.playing = this.playing.filter((playing) => playing.kind !== "banner");
    const seconds = EFFECTS[step.kind].seconds(step.body) / this.pace;
    if (seconds > 0.002) this.playing.push({ ...step, start: now, seconds, progress: 0 });
  }
}

/**
 * In the middle of a move, a game's panel may find what it does not expect.
 * @param {Scene} moment
 * @param {Scene} before
 * @returns {Scene}
 */
function glimpse(moment, before) {
  const sound = (/** @type {"panel" | "notice"} */ part) => (moment[part].includes("failure") ? before : moment)[part];
  return { ...moment, mover: before.mover, panel: sound("panel"), notice: sound("notice") };
}
