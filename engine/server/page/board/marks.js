// Painting what is drawn on cells, over the dark.

import { BLACK, PANEL, faded, opaque } from "../colors.js";
import { distance, minus, plus, positionsOf, times } from "./geometry.js";

/** @typedef {import("../types.js").Color} Color */
/** @typedef {import("../types.js").Mark} Mark */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("./stage.js").Stage} Stage */

export const BLINK_SECONDS = 0.5;

/** @type {(stage: Stage, color: Color) => import("./brush.js").Stroke} */
const edge = ({ zoom }, color) => [Math.max(zoom * 0.06, 1.5), color];

/**
 * What each shape puts on one cell. A path is drawn through all of them at once.
 * @type {Record<Mark["shape"], (stage: Stage, cell: number, centre: Point, color: Color) => void>}
 */
const MARKS = {
  none() {},
  fill: (stage, cell, centre, color) => stage.cell(stage.shapeAt(cell), centre, 0.94, color, [1, color]),
  outline: (stage, cell, centre, color) => stage.cell(stage.shapeAt(cell), centre, 0.96, null, edge(stage, color)),
  ring: (stage, _, centre, color) => stage.brush.disc(centre, stage.zoom * 0.5, null, edge(stage, color)),
  dot: (stage, _, centre, color) => stage.brush.disc(centre, stage.zoom * 0.13, color),
  path() {},
  corners(stage, cell, centre, color) {
    const [half, width] = [stage.zoom * (stage.shapeAt(cell).squares ? 0.45 : 0.4), Math.max(stage.zoom * 0.045, 1.2)];
    for (const x of [half, -half]) {
      for (const y of [half, -half]) {
        const bracket = [plus(centre, [x * 0.6, y]), plus(centre, [x, y]), plus(centre, [x, y * 0.6])];
        stage.brush.line(bracket, [width + 1.5, faded(BLACK, 0.43)]);
        stage.brush.line(bracket, [width, color]);
      }
    }
  },
};

/** @param {Mark} mark */
export function liesOverPieces({ shape, text }) {
  return ["ring", "outline", "corners"].includes(shape) || text !== null;
}

/**
 * @param {Stage} stage
 * @param {Mark} mark
 * @param {number} now In seconds.
 * @param {Point} shift In cell widths.
 */
export function paintMark(stage, mark, now, shift) {
  const { brush, camera, scene, zoom } = stage;
  const color = faded(mark.color, mark.blinks && Math.floor(now / BLINK_SECONDS) % 2 === 1 ? 0.35 : 1);
  const ink = mark.shape === "fill" ? opaque(color) : color;
  const onCanvas = () => positionsOf(scene, mark.cells).map((position) => camera.toCanvas(position));
  if (mark.shape === "path") brush.line(onCanvas(), [zoom * 0.12, color]);
  for (const cell of mark.cells) {
    const home = stage.centre(cell);
    if (!home) continue;
    const centre = plus(home, times(shift, zoom));
    MARKS[mark.shape](stage, cell, centre, color);
    brush.look(mark.look, centre, zoom * 0.62, ink);
    if (mark.text === null) continue;
    // It must not hide a piece.
    const isTaken = mark.look.picture || scene.pieces.some((piece) => piece.cell === cell && isRaised(piece));
    const size = Math.max(zoom * (mark.text.length <= 2 && !isTaken ? 0.45 : 0.3), 11);
    brush.text(mark.text, isTaken ? plus(centre, [0.24 * zoom, -0.34 * zoom]) : centre, size, ink, {
      isOutlined: true,
    });
  }
  for (const place of mark.blinks ? onCanvas() : []) {
    if (!stage.isInView(place, 0)) pointOffScreen(stage, mark, place, color);
  }
}

/** @param {import("../types.js").Piece} piece */
export function isRaised({ style }) {
  return style === "icon" || style === "token";
}

/**
 * A blinking mark is one to head for, so an arrow at the edge shows where it lies.
 * @param {Stage} stage
 * @param {Mark} mark
 * @param {Point} place
 * @param {Color} color
 */
function pointOffScreen({ brush, camera }, mark, place, color) {
  const middle = times(camera.size, 0.5);
  const direction = times(minus(place, middle), 1 / distance(place, middle));
  const reach = Math.min(...direction.map((along, axis) => (middle[axis] - 8) / Math.abs(along)));
  const [tip, base, badge] = [0, 14, 28].map((back) => plus(middle, times(direction, reach - back)));
  const aside = times([direction[1], -direction[0]], 9);
  brush.disc(badge, 15, PANEL);
  brush.polygon([tip, minus(base, aside), plus(base, aside)], color);
  brush.look(mark.look, badge, 18, color);
}
