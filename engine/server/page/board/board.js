// The boards' part of the screen, and the order in which things are drawn on it.

import { ACCENT, CURSOR, STRONG, faded } from "../colors.js";
import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { paintOnTheBoard } from "./effects.js";
import { cellAt, distance, minus, plus, positionOf, times, wholeBounds } from "./geometry.js";
import { paintGround } from "./ground.js";
import { isRaised, liesOverPieces, paintMark } from "./marks.js";
import { Motion, boardKey } from "./motion.js";
import { paintBar, paintPiece, tumbled } from "./pieces.js";
import { Stage } from "./stage.js";

/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {import("../types.js").View} View */
/** @typedef {import("../director.js").Director} Director */

export class BoardView {
  camera = new Camera();
  motion = new Motion();
  /** The cell under the pointer, which the host may not know of yet. @type {number?} */ hovered = null;
  /** The cell of a click that the host has not answered yet. @type {number?} */ clicked = null;
  /** What is dragged, and where to. @type {{ key: number, position: Point }?} */ carried = null;
  /** @type {import("./motion.js").Placed[]} */ #placed = [];
  #director;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Director} director
   */
  constructor(canvas, director) {
    this.canvas = canvas;
    this.#director = director;
  }

  /**
   * In the page's coordinates.
   * @param {number} cell
   */
  placeOf(cell) {
    const position = this.#director.scene && positionOf(this.#director.scene, cell);
    const { left, top } = this.canvas.getBoundingClientRect();
    return position && plus(this.camera.toCanvas(position), [left, top]);
  }

  /**
   * @param {Point} place In the page's coordinates.
   * @returns {{ position: Point, cell: number?, piece: import("../types.js").Piece? }} The piece is the nearest on the cell.
   */
  findAt(place) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const position = this.camera.toBoard(minus(place, [left, top]));
    const cell = this.#director.scene && cellAt(this.#director.scene, position);
    const here = this.#placed.filter(({ piece }) => piece.cell === cell && !piece.is_ghost).reverse();
    here.sort((a, b) => distance(a.position, position) - distance(b.position, position));
    return { position, cell, piece: here[0]?.piece ?? null };
  }

  /**
   * What the host has sent ahead for the cell under the pointer, while its own view is of another.
   * @param {View} view
   */
  anticipated({ controls, pointings }) {
    if (this.hovered === null || this.hovered === controls.cursor?.cell) return null;
    return pointings.find((pointing) => pointing.cell === this.hovered) ?? null;
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   * @param {number} now In seconds.
   * @param {number} seconds Since the last frame.
   * @returns {boolean} Whether anything still moves.
   */
  paint(scene, view, now, seconds) {
    const director = this.#director;
    this.camera.size = [this.canvas.clientWidth, this.canvas.clientHeight];
    const isMoving = this.motion.advance(scene, director, seconds);
    if (this.carried) this.motion.positions.set(this.carried.key, this.carried.position);
    const isGliding = this.#moveCamera(scene, view, seconds);
    const stage = new Stage(new Brush(this.canvas, this.camera.size), this.camera, scene);
    for (const board of scene.boards) paintGround(stage, board);

    const { pieces, marks } = this.#shown(scene, view);
    this.#placed = this.motion.place(scene, pieces);
    const layers = [
      { pieces: this.#placed.filter(({ piece }) => !isRaised(piece) && !piece.is_ghost), isOver: false },
      { pieces: this.#placed.filter(({ piece }) => isRaised(piece) || piece.is_ghost), isOver: true },
    ];
    for (const layer of layers) {
      for (const { piece, position, scale } of layer.pieces) {
        paintPiece(stage.brush, tumbled(piece, director.playing), footing(stage, piece, position), scale);
      }
      for (const mark of marks.filter((mark) => liesOverPieces(mark) === layer.isOver)) {
        paintMark(stage, mark, now, this.#lagOf(mark, scene));
      }
    }
    for (const { piece, position } of this.#placed) paintBar(stage.brush, piece, footing(stage, piece, position));
    this.#paintCursor(stage, view);
    for (const wall of this.motion.crumbling) paintShards(stage, wall);
    for (const playing of director.playing) paintOnTheBoard(stage, playing);
    return isMoving || isGliding;
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   * @param {number} seconds
   */
  #moveCamera(scene, { controls: { cursor, is_aiming } }, seconds) {
    const [board] = scene.boards;
    const placed = cursor?.is_placed && is_aiming ? positionOf(scene, cursor.cell) : null;
    const isCarried = this.carried?.key === scene.followed;
    const home = isCarried && scene.pieces.find((piece) => piece.key === scene.followed);
    const followed = home ? positionOf(scene, home.cell) : this.motion.positions.get(scene.followed ?? 0);
    if (!this.#director.isStill) this.camera.recentre();
    const framing = {
      board: `${boardKey(scene)} ${this.camera.size[0]}`,
      bounds: wholeBounds(scene),
      follow: placed ?? followed ?? null,
      cellsInView: board.cells_in_view,
      isDark: board.terrain.includes(null),
    };
    return this.camera.glide(framing, seconds);
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   */
  #shown({ pieces, marks }, view) {
    const solid = pieces.filter((piece) => !piece.is_ghost);
    // While the last move is still being shown, the marks would be those of a moment that has passed.
    if (this.#director.isBehind && !this.#director.isGlimpse) {
      return { pieces: solid, marks: marks.filter((mark) => mark.look.picture || mark.text !== null) };
    }
    const ahead = this.anticipated(view);
    if (!ahead) return { pieces, marks };
    const left = view.pointings.find((pointing) => pointing.cell === view.controls.cursor?.cell)?.preview;
    const others = left
      ? marks.filter((mark) => `${mark.color} ${mark.cells}` !== `${left.color} ${left.cells}`)
      : marks;
    return {
      pieces: ahead.ghost ? [...solid, ahead.ghost] : solid,
      marks: ahead.preview ? [...others, ahead.preview] : others,
    };
  }

  /**
   * A ring round a piece goes with that piece while it is still on its way.
   * @param {import("../types.js").Mark} mark
   * @param {Scene} scene
   * @returns {Point}
   */
  #lagOf({ shape, cells }, scene) {
    const isRing = shape === "ring" && cells.length === 1;
    const ringed = isRing && scene.pieces.findLast((piece) => piece.cell === cells[0] && isRaised(piece));
    const [position, home] = ringed ? [this.motion.positions.get(ringed.key), positionOf(scene, cells[0])] : [];
    return position && home ? minus(position, home) : [0, 0];
  }

  /**
   * @param {Stage} stage
   * @param {View} view
   */
  #paintCursor(stage, { controls: { cursor, may_move }, tick_seconds }) {
    /** @type {(cell: number?, stroke: import("./brush.js").Stroke, fill?: import("../types.js").Color) => void} */
    const outline = (cell, stroke, fill) => {
      const centre = cell === null ? null : stage.centre(cell);
      if (cell !== null && centre) stage.cell(stage.shapeAt(cell), centre, 0.98, fill ?? null, stroke);
    };
    if (may_move && !tick_seconds) {
      outline(this.hovered, [1.5, faded(STRONG, 0.5)]);
      if (cursor?.is_placed) outline(cursor.cell, [2.5, CURSOR]);
    }
    outline(this.clicked, [3, STRONG], faded(ACCENT, 0.35));
  }
}

/**
 * @param {Stage} stage
 * @param {import("../types.js").Piece} piece
 * @param {Point} position
 * @returns {import("./pieces.js").Footing}
 */
function footing(stage, piece, position) {
  const { graph, hexagons } = stage.shapeAt(piece.cell);
  // On a large board a token must still be found at a glance.
  const share = graph && isRaised(piece) ? 1.2 : 0.84;
  return { cell: stage.camera.toCanvas(position), zoom: stage.zoom, share, hasHexagons: Boolean(hexagons) };
}

/**
 * @param {Stage} stage
 * @param {{ cell: number, color: import("../types.js").Color, age: number }} wall
 */
function paintShards(stage, { cell, color, age }) {
  const [centre, side] = [stage.centre(cell), (stage.zoom / 3) * (1 - age)];
  for (let shard = 0; centre && shard < 9; shard++) {
    const [home, speed] = [times([(shard % 3) - 1, Math.floor(shard / 3) - 1], 1 / 3), 0.6 + 0.17 * ((shard * 7) % 5)];
    const place = plus(times(home, 1 + age * speed), [0, age * age * speed * 0.5]);
    stage.brush.rect(plus(centre, times(place, stage.zoom)), [side, side], 1, color);
  }
}
