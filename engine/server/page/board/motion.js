// Where each piece is drawn as it walks or glides, and what no cue tells: pieces that come and go, and walls that fall.

import { SECONDS_A_CELL } from "../director.js";
import { ease } from "./camera.js";
import { between, distance, plus, positionOf, positionsOf, times } from "./geometry.js";
import { colorOf, groundAt } from "./ground.js";

/** @typedef {import("../types.js").Piece} Piece */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {{ piece: Piece, position: Point, scale: number }} Placed */

const RISING_SECONDS = 0.3;
const CRUMBLING_SECONDS = 0.45;

/** @param {Scene?} scene */
export function boardKey(scene) {
  return `${scene?.boards[0]?.key} ${scene?.boards[0]?.facing}`;
}

export class Motion {
  /** @type {Map<number, Point>} */ positions = new Map();
  /** Each with how far it has got, from 0 to 1. @type {{ cell: number, color: import("../types.js").Color, age: number }[]} */
  crumbling = [];
  /** @type {{ piece: Piece, age: number }[]} */ #leaving = [];
  /** @type {Map<number, number>} */ #arriving = new Map();
  /** Where each piece's latest walk began, and its last cell. @type {Map<number, { from?: Point, to: number }>} */
  #walks = new Map();
  /** @type {Scene?} */ #scene = null;

  /** The pieces are at once wherever the next scene has them. */
  jump() {
    [this.#scene, this.crumbling, this.#leaving] = [null, [], []];
    [this.positions, this.#arriving, this.#walks].forEach((map) => map.clear());
  }

  /**
   * @param {{ piece: number, path: number[] }} walk
   * @param {Scene?} scene
   * @returns {boolean} False if there is nothing to show, or a view has shown it already.
   */
  beginWalk({ piece: key, path }, scene) {
    const piece = scene?.pieces.find((piece) => piece.key === key);
    if (!piece || (piece.path.at(-1) === path.at(-1) && !this.#walks.has(key))) return false;
    const earlier = this.#walks.get(key);
    const from = (scene && earlier && positionOf(scene, earlier.to)) ?? this.positions.get(key);
    this.#walks.set(key, { from, to: path[path.length - 1] });
    return true;
  }

  /** A new scene has caught up with the walks so far. */
  arrive() {
    this.#walks.clear();
  }

  /**
   * @param {Scene} scene
   * @param {import("../director.js").Director} director
   * @param {number} seconds Since the last frame.
   * @returns {boolean} Whether anything still moves.
   */
  advance(scene, director, seconds) {
    if (scene !== this.#scene) this.#compare(scene);
    const paced = seconds * director.pace;
    this.crumbling = this.crumbling.filter((wall) => (wall.age += paced / CRUMBLING_SECONDS) < 1);
    this.#leaving = this.#leaving.filter((gone) => (gone.age += paced / RISING_SECONDS) < 1);
    for (const [key, age] of this.#arriving) {
      if (age < 1) this.#arriving.set(key, Math.min(age + paced / RISING_SECONDS, 1));
      else this.#arriving.delete(key);
    }
    let isMoving = this.crumbling.length + this.#leaving.length + this.#arriving.size > 0;
    const positions = new Map();
    for (const piece of scene.pieces.filter((piece) => !piece.is_ghost)) {
      const home = positionOf(scene, this.#walks.get(piece.key)?.to ?? piece.cell);
      if (!home) continue;
      const old = this.positions.get(piece.key) ?? home;
      const isAway = distance(old, home) > 0.02;
      isMoving ||= isAway;
      const gliding = isAway ? glide(old, home, positionsOf(scene, piece.path), director, seconds) : home;
      positions.set(piece.key, this.#walking(piece.key, scene, director) ?? gliding);
    }
    this.positions = positions;
    return isMoving;
  }

  /** @param {Scene} scene */
  #compare(scene) {
    const old = this.#scene;
    if (boardKey(old) !== boardKey(scene)) this.jump();
    else if (old) this.#noteChanges(old, scene);
    this.#scene = scene;
  }

  /**
   * @param {Scene} old
   * @param {Scene} scene
   */
  #noteChanges(old, scene) {
    const [before, after] = [old, scene].map(({ pieces }) => new Set(pieces.map((piece) => piece.key)));
    for (const piece of old.pieces.filter((piece) => !piece.is_ghost && !after.has(piece.key))) {
      this.#leaving.push({ piece, age: 0 });
    }
    for (const piece of scene.pieces.filter((piece) => !piece.is_ghost && !before.has(piece.key))) {
      this.#arriving.set(piece.key, 0);
    }
    for (const board of scene.boards) {
      const was = old.boards.find(({ key, shape }) => key === board.key && shape === board.shape);
      for (let index = 0; was && was !== board && index < board.terrain.length; index++) {
        const [wall, now] = [groundAt(was, index), groundAt(board, index)];
        if (wall?.is_solid && now && !now.is_solid) {
          this.crumbling.push({ cell: board.first + index, color: colorOf(wall), age: 0 });
        }
      }
    }
  }

  /**
   * @param {number} key
   * @param {Scene} scene
   * @param {import("../director.js").Director} director
   */
  #walking(key, scene, { playing }) {
    const walk = playing.find(({ kind, body }) => kind === "walk" && body.piece === key);
    const from = this.#walks.get(key)?.from;
    const points = walk ? [...(from ? [from] : []), ...positionsOf(scene, walk.body.path)] : [];
    if (!walk || points.length === 0) return null;
    const along = walk.progress * (points.length - 1);
    return between(points[Math.floor(along)], points[Math.ceil(along)], along % 1);
  }

  /**
   * From the bottom up. Tokens that rest on one cell stand in a ring, so that each can be seen.
   * @param {Scene} scene
   * @param {Piece[]} pieces
   * @returns {Placed[]}
   */
  place(scene, pieces) {
    /** @type {Placed[]} */
    const placed = [];
    /** @type {Map<string, Placed[]>} */
    const crowds = new Map();
    for (const piece of pieces) {
      const position = (piece.is_ghost ? null : this.positions.get(piece.key)) ?? positionOf(scene, piece.cell);
      if (!position) continue;
      // It overshoots a little as it rises.
      const left = 1 - (this.#arriving.get(piece.key) ?? 1);
      const own = { piece, position, scale: 1 - 2.7 * left ** 3 + 1.7 * left ** 2 };
      placed.push(own);
      const spot = `${position.map((along) => Math.round(along * 8))}`;
      if (piece.style === "token" && !piece.is_ghost) crowds.set(spot, [...(crowds.get(spot) ?? []), own]);
    }
    for (const crowd of [...crowds.values()].filter((crowd) => crowd.length > 1)) {
      for (const [rank, own] of crowd.sort((a, b) => a.piece.key - b.piece.key).entries()) {
        const angle = 2 * Math.PI * (rank / crowd.length - 0.375);
        own.position = plus(own.position, times([Math.cos(angle), Math.sin(angle)], 0.3));
        own.scale *= 0.72;
      }
    }
    for (const { piece, age } of this.#leaving) {
      placed.push(...positionsOf(scene, [piece.cell]).map((position) => ({ piece, position, scale: 1 - age })));
    }
    return placed;
  }
}

/**
 * @param {Point} old
 * @param {Point} home
 * @param {Point[]} path That of a move which is only previewed.
 * @param {import("../director.js").Director} director
 * @param {number} seconds
 */
function glide(old, home, path, { tick, pace }, seconds) {
  const towards = (/** @type {Point} */ goal, /** @type {number} */ cells) =>
    between(old, goal, Math.min(cells / Math.max(distance(old, goal), 1e-6), 1));
  const next = path.findLast((point) => distance(point, old) < 1.01);
  if (next) return towards(next, (seconds / SECONDS_A_CELL) * 1.5 * pace);
  if (tick) return towards(home, (seconds / tick) * Math.max(distance(old, home), 1));
  return between(old, home, ease(seconds, 14 * pace));
}
