// What one frame of the boards is painted with.

import { boardOf, positionOf } from "./geometry.js";

/** @typedef {import("../types.js").Board} Board */
/** @typedef {import("../types.js").Point} Point */

export class Stage {
  /**
   * @param {import("./brush.js").Brush} brush
   * @param {import("./camera.js").Camera} camera
   * @param {import("../types.js").Scene} scene
   */
  constructor(brush, camera, scene) {
    this.brush = brush;
    this.camera = camera;
    this.scene = scene;
    this.zoom = camera.zoom;
  }

  /** @param {Point} point On the canvas. */
  isInView(point, margin = this.zoom) {
    return point.every((along, axis) => along > -margin && along < this.camera.size[axis] + margin);
  }

  /**
   * On the canvas, if the cell is in view.
   * @param {number} cell
   */
  centre(cell) {
    const position = positionOf(this.scene, cell);
    const centre = position && this.camera.toCanvas(position);
    return centre && this.isInView(centre) ? centre : null;
  }

  /** @param {number} cell */
  shapeAt(cell) {
    return (boardOf(this.scene, cell) ?? this.scene.boards[0]).shape;
  }

  /**
   * A cell's outline at some share of its full size.
   * @param {import("../types.js").Shape} shape
   * @param {Point} centre
   * @param {number} scale
   * @param {import("../types.js").Color?} fill
   * @param {import("./brush.js").Stroke?} stroke
   */
  cell(shape, centre, scale, fill, stroke = null) {
    const size = this.zoom * scale;
    if (shape.squares) {
      const inner = size - (stroke?.[0] ?? 0);
      this.brush.rect(centre, [inner, inner], Math.max(Math.min(1 - scale, 0.1), 0) * size * 1.5, fill, stroke);
    } else if (shape.graph) {
      this.brush.disc(centre, size * 0.47, fill, stroke);
    } else {
      this.brush.hexagon(centre, size, fill, stroke);
    }
  }
}
