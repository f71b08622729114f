// Where cells lie, in cell widths.

/** @typedef {import("../types.js").Board} Board */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Scene} Scene */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Bounds */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(point: Point, factor: number) => Point} */
export const times = ([x, y], factor) => [x * factor, y * factor];
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => plus(from, times(minus(to, from), share));
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * For each shape: the centre of the cell at a position.
 * @type {Record<string, (shape: any, index: number) => Point>}
 */
const SHAPES = {
  squares: ({ width }, index) => [index % width, Math.floor(index / width)],
  hexagons: ({ centres }, index) => centres[index],
  graph: ({ nodes }, index) => nodes[index].centre,
};

/**
 * @param {Board} board
 * @param {number} index Its position among the board's cells.
 */
export function centreOf(board, index) {
  const [kind, shape] = Object.entries(board.shape)[0];
  return plus(board.origin, SHAPES[kind](shape, index));
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
export function boardOf(scene, cell) {
  return scene.boards.find((board) => cell >= board.first && cell < board.first + board.terrain.length);
}

/**
 * @param {Scene} scene
 * @param {number} cell
 */
export function positionOf(scene, cell) {
  const board = boardOf(scene, cell);
  return board ? centreOf(board, cell - board.first) : null;
}

/**
 * The positions of those of the cells that are on the screen.
 * @param {Scene} scene
 * @param {number[]} cells
 */
export function positionsOf(scene, cells) {
  return cells.map((cell) => positionOf(scene, cell)).filter((position) => position !== null);
}

/**
 * The position of the square in this column and row, if there is one.
 * @param {Board} board
 * @param {number} x
 * @param {number} y
 */
export function squareAt({ shape: { squares } }, x, y) {
  return squares && x >= 0 && y >= 0 && x < squares.width && y < squares.height ? y * squares.width + x : null;
}

/**
 * @param {Scene} scene
 * @param {Point} point
 * @returns {number?}
 */
export function cellAt(scene, point) {
  const REACH = 0.58;
  for (const board of scene.boards) {
    const [x, y] = minus(point, board.origin).map(Math.round);
    let [nearest, least] = [squareAt(board, x, y), REACH];
    for (let index = 0; !board.shape.squares && index < board.terrain.length; index++) {
      const gap = distance(centreOf(board, index), point);
      if (gap < least) [nearest, least] = [index, gap];
    }
    if (nearest !== null) return board.first + nearest;
  }
  return null;
}

/**
 * @param {Point[]} points
 * @param {number} margin
 * @returns {Bounds}
 */
function around(points, margin) {
  const end = (/** @type {0 | 1} */ axis, /** @type {(a: number, b: number) => number} */ further) =>
    points.reduce((most, point) => further(most, point[axis]), points[0][axis]);
  const [left, top, right, bottom] = [end(0, Math.min), end(1, Math.min), end(0, Math.max), end(1, Math.max)];
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** @param {Board} board */
export function boundsOf(board) {
  const ends = board.shape.squares ? [0, board.terrain.length - 1] : [...board.terrain.keys()];
  return around(
    ends.map((index) => centreOf(board, index)),
    0.6,
  );
}

/**
 * Of all boards, with their titles and labels.
 * @param {Scene} scene
 */
export function wholeBounds(scene) {
  /** @type {(board: Board) => Point[]} */
  const corners = (board) => {
    const { left, top, right, bottom } = boundsOf(board);
    const labels = board.labels.flatMap(([place]) => [plus(place, [-0.15, -0.15]), plus(place, [0.15, 0.15])]);
    return [[left, top - (board.title === null ? 0 : 0.7)], [right, bottom], ...labels];
  };
  return around(scene.boards.flatMap(corners), 0);
}
