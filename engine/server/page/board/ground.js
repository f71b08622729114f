// Painting terrain: floors, walls that join up, a graph's track, and the soft edge of the dark.

import { BLACK, CARD, FAINT, HOVER, PANEL, STRONG, TEXT, VOID, WHITE, css, faded, inkOn, mix } from "../colors.js";
import { between, boundsOf, centreOf, clamp, distance, minus, plus, squareAt, times } from "./geometry.js";

/** @typedef {import("../types.js").Board} Board */
/** @typedef {import("../types.js").Color} Color */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("./stage.js").Stage} Stage */

/** @type {Point[]} */
const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/**
 * @param {Board} board
 * @param {number} index
 * @returns {import("../types.js").Ground?} Null in the dark.
 */
export function groundAt(board, index) {
  const position = board.terrain[index];
  return position === null ? null : board.grounds[position];
}

/** @param {import("../types.js").Ground} ground */
export function colorOf(ground) {
  return ground.look.color ?? (ground.is_solid ? FAINT : CARD);
}

/**
 * @param {Stage} stage
 * @param {Board} board
 */
export function paintGround(stage, board) {
  const { brush, camera, zoom } = stage;
  paintPlate(stage, board);
  const lit = [];
  for (let index = 0; index < board.terrain.length; index++) {
    const ground = groundAt(board, index);
    const centre = ground && camera.toCanvas(centreOf(board, index));
    if (!ground || !centre || !stage.isInView(centre)) continue;
    const color = colorOf(ground);
    paintCell(stage, board, index, centre, ground.is_solid, color);
    if (ground.look.picture) {
      const ink = ground.icon_color ?? mix(color, inkOn(color), 0.4);
      brush.turned(centre, ground.orientation, () => brush.look(ground.look, [0, 0], zoom * ground.icon_size, ink));
    }
    lit.push({ index, centre });
  }
  if (board.shape.squares && board.terrain.includes(null)) {
    for (const { index, centre } of lit) paintFog(stage, board, index, centre);
  }
}

/**
 * What lies under and beside the cells.
 * @param {Stage} stage
 * @param {Board} board
 */
function paintPlate(stage, board) {
  const { brush, camera, zoom, scene } = stage;
  const { left, top, right, bottom } = boundsOf(board);
  const [corner, opposite] = [camera.toCanvas([left, top]), camera.toCanvas([right, bottom])];
  const [middle, size] = [between(corner, opposite, 0.5), minus(opposite, corner)];
  for (const [place, label] of board.labels)
    brush.text(label, camera.toCanvas(place), clamp(zoom * 0.25, 9, 14), FAINT);
  if (board.title !== null) {
    const height = clamp(zoom * 0.5, 11, 16);
    brush.text(board.title, plus(corner, [0, -2 - height / 2]), height, board.color ?? TEXT, { align: "left" });
  }
  if (board.shape.graph) {
    brush.rect(middle, size, zoom * 0.5, scene.backdrop ?? PANEL);
    paintLinks(stage, board, board.shape.graph.nodes);
  } else if (board.shape.squares) {
    brush.rect(middle, size, 6, scene.backdrop ?? VOID);
  }
}

/**
 * @param {Stage} stage
 * @param {Board} board
 * @param {number} index
 * @param {Point} centre
 * @param {boolean} isSolid
 * @param {Color} color
 */
function paintCell(stage, board, index, centre, isSolid, color) {
  const [{ zoom }, { shape }] = [stage, board];
  if (shape.squares && isSolid) return paintWall(stage, board, index, centre, color);
  if (color[3] === 0) return;
  if (shape.squares) return paintFloor(stage, board, index, centre, color);
  if (shape.hexagons) return stage.cell(shape, centre, 1 - clamp(0.04 * zoom, 0.6, 4) / zoom, color);
  stage.cell(shape, plus(centre, [0, zoom * 0.07]), 0.98, mix(color, VOID, 0.6));
  stage.cell(shape, centre, 0.94, color, [zoom * 0.045, mix(color, WHITE, 0.55)]);
}

/**
 * @param {Board} board
 * @param {number} index
 * @param {Point} step
 * @returns {import("../types.js").Ground | null | undefined} Null in the dark, and undefined past the edge.
 */
function beside(board, index, [dx, dy]) {
  const width = board.shape.squares?.width ?? 1;
  const next = squareAt(board, (index % width) + dx, Math.floor(index / width) + dy);
  return next === null ? undefined : groundAt(board, next);
}

/**
 * @param {Stage} stage
 * @param {Board} board
 * @param {number} index
 * @param {Point} centre
 * @param {Color} color
 */
function paintFloor({ brush, zoom }, board, index, centre, color) {
  const side = zoom + 0.6;
  const inner = side - 2 * clamp(zoom * 0.03, 0.6, 2);
  brush.rect(centre, [side, side], 0, mix(color, VOID, 0.25));
  brush.rect(centre, [inner, inner], zoom * 0.05, color);
  if (beside(board, index, [0, -1])?.is_solid) {
    brush.rect(plus(centre, [0, zoom * 0.08 - side / 2]), [side, zoom * 0.16], 0, faded(BLACK, 0.24));
  }
}

/**
 * Walls fill their cell, so that they join up. They round off, and show a darker face, where they end.
 * @param {Stage} stage
 * @param {Board} board
 * @param {number} index
 * @param {Point} centre
 * @param {Color} color
 */
function paintWall({ brush, zoom }, board, index, centre, color) {
  // The dark counts as wall, so that a wall's shape gives nothing away.
  const [up, down, left, right] = SIDES.map((step) => beside(board, index, step)).map(
    (ground) => ground === null || Boolean(ground?.is_solid),
  );
  const side = zoom + 0.6;
  const corners = [up || left, up || right, down || right, down || left].map((isJoined) =>
    isJoined ? 0 : zoom * 0.16,
  );
  const [west, east, south] = [left ? 0 : zoom * 0.03, right ? 0 : zoom * 0.03, down ? 0 : zoom * 0.24];
  const top = (/** @type {number} */ north, /** @type {Color} */ fill) => {
    const middle = plus(centre, [(west - east) / 2, (north - south) / 2]);
    brush.rect(middle, [side - west - east, side - north - south], corners, fill);
  };
  brush.rect(centre, [side, side], corners, mix(color, VOID, 0.42));
  if (!up) top(0, mix(color, WHITE, 0.18));
  top(up ? 0 : zoom * 0.06, color);
}

/**
 * @param {Stage} stage
 * @param {Board} board
 * @param {import("../types.js").GraphNode[]} nodes
 */
function paintLinks({ brush, camera, zoom, scene }, board, nodes) {
  const road = scene.backdrop ? mix(scene.backdrop, STRONG, 0.55) : HOVER;
  const links = nodes.flatMap((node, from) =>
    node.links.map((to) => ({
      ends: [from, to].map((index) => camera.toCanvas(centreOf(board, index))),
      isOneWay: !nodes[to].links.includes(from),
    })),
  );
  for (const { ends } of links) brush.line(ends, [zoom * 0.46, mix(road, VOID, 0.65)]);
  for (const { ends } of links) brush.line(ends, [zoom * 0.36, road]);
  for (const [start, end] of links.filter((link) => link.isOneWay).map((link) => link.ends)) {
    const [middle, ahead] = [between(start, end, 0.5), times(minus(end, start), (zoom * 0.06) / distance(start, end))];
    const [tail, aside] = [minus(middle, ahead), times([ahead[1], -ahead[0]], 1.8)];
    brush.line([plus(tail, aside), plus(middle, ahead), minus(tail, aside)], [zoom * 0.05, faded(inkOn(road), 0.6)]);
  }
}

/**
 * Shades a lit cell towards the dark ones beside it.
 * @param {Stage} stage
 * @param {Board} board
 * @param {number} index
 * @param {Point} centre
 */
function paintFog({ brush: { context }, zoom, scene }, board, index, centre) {
  const [dark, half] = [scene.backdrop ?? VOID, zoom * 0.52];
  for (const step of SIDES.filter((step) => beside(board, index, step) === null)) {
    const [from, to] = [plus(centre, times(step, zoom * 0.1)), plus(centre, times(step, half))];
    const shade = context.createLinearGradient(...from, ...to);
    shade.addColorStop(0, css(faded(dark, 0)));
    shade.addColorStop(1, css(dark));
    context.fillStyle = shade;
    context.fillRect(centre[0] - half, centre[1] - half, 2 * half, 2 * half);
  }
}
