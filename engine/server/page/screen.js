// The match screen. It draws the latest view, and reports what the player does.

import { arrivals } from "./art.js";
import { BoardView } from "./board/board.js";
import { Brush } from "./board/brush.js";
import { paintDice } from "./board/effects.js";
import { BLINK_SECONDS } from "./board/marks.js";
import { tint } from "./colors.js";
import { choiceButton, dialElement } from "./controls.js";
import { Director } from "./director.js";
import { make, part, refresh } from "./dom.js";
import { items } from "./items.js";
import { iconElement } from "./looks.js";
import { Piles } from "./table/piles.js";
import { tr } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").View} View */

export class Screen {
  /** The latest. Its scene waits while cues play, so that it does not give away what follows. @type {View?} */
  view = null;
  /** @type {Director} */
  director = new Director((step) => this.#begin(step));
  /** @type {BoardView} */
  board = new BoardView(/** @type {HTMLCanvasElement} */ (part("board")), this.director);
  #piles = new Piles();
  #ask;
  #onFrame;
  #isFrameDue = false;
  #lastFrame = 0;
  #blinking = 0;

  /**
   * @param {import("./types.js").Ask} ask
   * @param {() => void} onFrame
   */
  constructor(ask, onFrame) {
    this.#ask = ask;
    this.#onFrame = onFrame;
    arrivals.addEventListener("load", () => this.repaint());
    document.fonts.addEventListener("loadingdone", () => this.repaint());
    new ResizeObserver(() => this.repaint()).observe(part("board"));
  }

  /**
   * @param {View} view
   * @param {boolean} isWhole It does not follow from what is on the screen.
   */
  receive(view, isWhole) {
    this.view = view;
    if (isWhole) {
      this.director.skip();
      this.board.motion.jump();
      this.director.scene = view.scene;
    }
    this.director.enqueue(view);
    // A hidden tab gets no frames, but must still ring.
    if (document.hidden) this.director.skip();
    this.repaint();
  }

  /** The player only watches: a click, Space or Enter skips ahead. */
  get isShowing() {
    const isOwnWalk =
      this.director.scene?.mover === this.view?.seat &&
      this.director.playing.every(({ kind }) => kind !== "dice" && kind !== "pause");
    return this.director.isBehind && !(this.view?.controls.may_move && isOwnWalk);
  }

  skip() {
    this.director.skip();
    this.repaint();
  }

  repaint() {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((time) => this.#frame(time / 1000));
  }

  /**
   * @param {import("./director.js").Step} step
   * @returns {boolean} Whether it shows anything.
   */
  #begin({ kind, body }) {
    const { director } = this;
    if (kind === "walk") return this.board.motion.beginWalk(body, director.scene);
    if (kind === "scene" || (kind === "pause" && body.scene)) this.board.motion.arrive();
    if (kind === "transfer" && director.scene && this.view) {
      this.#piles.show(director.scene.piles, this.view, director.pace);
      this.#piles.transfer(body, director.pace, director.playing.filter((other) => other.kind === kind).length);
    }
    return true;
  }

  /** @param {number} now In seconds. */
  #frame(now) {
    const { director, view } = this;
    const wasMoving = now - this.#lastFrame < 0.25;
    const seconds = wasMoving ? now - this.#lastFrame : 1 / 60;
    [this.#isFrameDue, this.#lastFrame] = [false, now];
    director.advance(now);
    const { scene } = director;
    if (!view || !scene) return;

    const hasBoard = scene.boards.length > 0;
    const stage = tint(part("stage"), "backdrop", hasBoard ? null : scene.backdrop);
    stage.classList.toggle("boardless", !hasBoard);
    stage.classList.toggle("bare", !hasBoard && scene.piles.length === 0);
    this.#showStatus(scene, view);
    this.#showItems(scene, view);
    this.#showControls(view);
    this.#piles.show(scene.piles, view, director.pace);
    this.#piles.paint(director.playing);
    const isMoving = hasBoard && this.board.paint(scene, view, now, seconds);
    this.#showTip(view);
    this.#showAnnouncements();
    this.#onFrame();

    clearTimeout(this.#blinking);
    if (isMoving || director.playing.length > 0) {
      this.repaint();
    } else if (scene.marks.some((mark) => mark.blinks)) {
      this.#blinking = setTimeout(() => this.repaint(), 1000 * (BLINK_SECONDS - (now % BLINK_SECONDS)));
    }
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   */
  #showStatus({ outcome, mover, round }, { seats, game_name, seat, tick_seconds }) {
    refresh(part("status"), [outcome?.verdict, mover, round, seats, game_name], () => {
      if (outcome || tick_seconds || mover === null) return [make("h1", "", outcome?.verdict ?? game_name)];
      const { name, color, is_bot } = seats[mover - 1];
      const hasRounds = (seats.length > 1 && round > 0) || round > 1;
      return [
        tint(iconElement(is_bot ? "robot-fill" : "user-circle-fill"), "ink", color),
        make("h1", "", mover === seat && !is_bot ? tr("Your turn") : tr("{} to move", name)),
        make("span", "faint", hasRounds ? tr("{}, round {}", game_name, round) : game_name),
      ];
    });
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   */
  #showItems({ notice, panel, mover }, { log }) {
    refresh(part("notice"), [notice], () => items(notice, this.#ask));
    const isNew = refresh(part("panel"), [panel], () => items(panel, this.#ask));
    if (isNew && part("panel").dataset.mover !== `${mover}`) {
      part("panel").dataset.mover = `${mover}`;
      part("panel").querySelector(".active")?.scrollIntoView({ block: "nearest" });
    }
    const count = log.length - this.director.linesToCome;
    const lines = () => log.slice(0, Math.max(count, 0)).map((line) => make("p", "", line));
    if (refresh(part("log"), [log, count], lines)) part("log").scrollTop = part("log").scrollHeight;
  }

  /** @param {View} view */
  #showControls({ controls: { prompt, actions, picks, dial } }) {
    const [isShowing, ask] = [this.isShowing, this.#ask];
    const words = isShowing ? tr("Click the board or press Space to skip ahead") : prompt;
    refresh(part("prompt"), [words], () => [words]);
    refresh(part("buttons"), [isShowing, actions, picks, dial], () => {
      if (isShowing) return [];
      const buttons = (/** @type {import("./types.js").Button[]} */ all) => all.map((own) => choiceButton(own, ask));
      return [...buttons(actions), dial && dialElement(dial, ask), ...buttons(picks)];
    });
  }

  /** @param {View} view */
  #showTip(view) {
    const [{ board }, { cursor, has_sticky_cursor }, element] = [this, view.controls, part("tip")];
    const ahead = board.anticipated(view);
    const isMeant = cursor && (board.hovered === cursor.cell || (cursor.is_placed && !has_sticky_cursor));
    const { cell, tip } = ahead ?? (isMeant ? { cell: cursor.cell, tip: view.tip } : { cell: 0, tip: [] });
    const place = board.placeOf(cell);
    element.hidden = tip.length === 0 || !place || !this.director.isStill || board.carried !== null;
    if (element.hidden || !place) return;
    refresh(element, [tip], () => items(tip, () => {}));
    const [area, own, gap] = [
      board.canvas.getBoundingClientRect(),
      element.getBoundingClientRect(),
      board.camera.zoom * 0.55 + 6,
    ];
    // Towards the middle, and upwards if there is room, where no finger covers it.
    const left = place[0] < area.left + area.width / 2 ? place[0] + gap : place[0] - gap - own.width;
    const top = place[1] - gap - own.height > area.top ? place[1] - gap - own.height : place[1] + gap;
    const within = (/** @type {number} */ along, /** @type {number} */ most) => Math.max(Math.min(along, most - 4), 4);
    element.style.translate = `${within(left, innerWidth - own.width)}px ${within(top, innerHeight - own.height)}px`;
  }

  /** Banners and dice, which stand over the middle. */
  #showAnnouncements() {
    const [banner, dice] = ["banner", "dice"].map((kind) =>
      this.director.playing.find((playing) => playing.kind === kind),
    );
    refresh(part("banner"), [banner], () => [banner?.body]);
    part("banner").style.opacity = `${banner ? Math.min(banner.progress, 1 - banner.progress) * 8 : 0}`;
    const canvas = /** @type {HTMLCanvasElement} */ (part("dice"));
    canvas.hidden = !dice;
    /** @type {import("./types.js").Point} */
    const size = [canvas.clientWidth, canvas.clientHeight];
    if (dice) paintDice(new Brush(canvas, size), size, dice);
  }
}
