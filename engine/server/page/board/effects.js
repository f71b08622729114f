// Painting the cues that are playing: flashes, rising words and thrown dice.

import { STRONG, faded } from "../colors.js";
import { clamp, plus, times } from "./geometry.js";
import { paintDie } from "./pieces.js";

/** @typedef {import("./stage.js").Stage} Stage */
/** @typedef {import("../director.js").Playing} Playing */

/**
 * @param {Stage} stage
 * @param {Playing} playing
 */
export function paintOnTheBoard(stage, { kind, body, progress }) {
  const { brush, scene, zoom } = stage;
  if (!["flash", "float"].includes(kind) || !scene.boards.some((board) => board.key === body.board)) return;
  for (const cell of kind === "flash" ? body.cells : [body.cell]) {
    const centre = stage.centre(cell);
    if (centre && kind === "flash") {
      const color = faded(body.look.color ?? STRONG, 1 - progress);
      stage.cell(stage.shapeAt(cell), centre, 0.96, faded(color, 0.55));
      brush.look(body.look, centre, zoom * 0.6, color);
    } else if (centre) {
      const [size, color] = [clamp(zoom * 0.45, 14, 26), faded(body.color, Math.min(3 - 3 * progress, 1))];
      brush.text(body.text, plus(centre, [0, -zoom * 0.4 - size * 1.4 * progress]), size, color, { isOutlined: true });
    }
  }
}

/**
 * They fly in from the left, and land in the middle.
 * @param {import("./brush.js").Brush} brush
 * @param {import("../types.js").Point} size Of the canvas.
 * @param {Playing} playing
 */
export function paintDice(brush, size, { body: faces, progress }) {
  const [side, left] = [Math.min(64, (0.7 * size[0]) / faces.length), Math.max(1 - progress / 0.45, 0)];
  brush.withOpacity(Math.min(Math.min(progress, 1 - progress) * 8, 1), () => {
    for (const [index, result] of faces.entries()) {
      const home = plus(times(size, 0.5), [(index - (faces.length - 1) / 2) * side * 1.22, 0]);
      const centre = plus(home, [-140 * left * left, -70 * left * Math.abs(Math.sin(left * 9))]);
      const face = left > 0 ? ((Math.floor(progress * 24) * 5 + index * 2) % 6) + 1 : result;
      const orientation = { degrees: -left * left * (400 + 57 * index), is_mirrored: false };
      brush.turned(centre, orientation, () => paintDie(brush, side, STRONG, face));
    }
  });
}
