// The shapes that everything on a canvas is painted with. Positions and sizes are in CSS pixels.

import { ICON_SIZE, bitmap, icon } from "../art.js";
import { BLACK, css, faded } from "../colors.js";
import { open } from "../variants.js";
import { clamp } from "./geometry.js";

/** @typedef {import("../types.js").Color} Color */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {[number, Color]} Stroke A width and a colour. */

/** @type {Record<string, (brush: Brush, name: string, centre: Point, room: Point, color: Color) => void>} */
const PICTURES = {
  image(brush, name, centre, room, color) {
    brush.withOpacity(color[3] / 255, () => brush.image(name, centre, room));
  },
  icon({ context }, name, centre, room, color) {
    const [{ path }, scale] = [icon(name), Math.min(...room) / ICON_SIZE];
    if (!path) return;
    context.save();
    context.translate(...centre);
    context.scale(scale, scale);
    context.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
    context.fillStyle = css(color);
    context.fill(path);
    context.restore();
  },
  initial(brush, letter, centre, room, color) {
    brush.text(letter, centre, Math.min(...room) * 0.85, color);
  },
};

export class Brush {
  /** Only images are mirrored. */ #isMirrored = false;

  /**
   * Clears the canvas, and gives it the device's pixels.
   * @param {HTMLCanvasElement} canvas
   * @param {Point} size
   */
  constructor(canvas, size) {
    const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.context.clearRect(0, 0, ...size);
    this.context.lineJoin = "round";
  }

  /**
   * Paints with this centre as the origin.
   * @param {Point} centre
   * @param {import("../types.js").Orientation} orientation
   * @param {() => void} paint
   */
  turned(centre, { degrees, is_mirrored }, paint) {
    this.context.save();
    this.context.translate(...centre);
    this.context.rotate((degrees * Math.PI) / 180);
    this.#isMirrored = is_mirrored;
    paint();
    this.#isMirrored = false;
    this.context.restore();
  }

  /**
   * @param {number} opacity
   * @param {() => void} paint
   */
  withOpacity(opacity, paint) {
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= opacity;
    paint();
    this.context.globalAlpha = before;
  }

  /**
   * @param {Color?} fill
   * @param {Stroke?} stroke
   */
  #finish(fill, stroke) {
    const { context } = this;
    if (fill) {
      context.fillStyle = css(fill);
      context.fill();
    }
    if (stroke) {
      context.lineWidth = stroke[0];
      context.strokeStyle = css(stroke[1]);
      context.stroke();
    }
  }

  /**
   * @param {Point} centre
   * @param {Point} size
   * @param {number | number[]} radius Or one for each corner, clockwise from the top left.
   * @param {Color?} fill
   * @param {Stroke?} stroke
   */
  rect([x, y], [width, height], radius, fill, stroke = null) {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.#finish(fill, stroke);
  }

  /**
   * @param {Point} centre
   * @param {number | Point} radius Two make an ellipse.
   * @param {Color?} fill
   * @param {Stroke?} stroke
   */
  disc(centre, radius, fill, stroke = null) {
    const [across, down] = typeof radius === "number" ? [radius, radius] : radius;
    this.context.beginPath();
    this.context.ellipse(...centre, Math.max(across, 0), Math.max(down, 0), 0, 0, 2 * Math.PI);
    this.#finish(fill, stroke);
  }

  /**
   * @param {Point[]} corners
   * @param {Color?} fill
   * @param {Stroke?} stroke
   */
  polygon(corners, fill, stroke = null) {
    this.context.beginPath();
    corners.forEach((corner) => this.context.lineTo(...corner));
    this.context.closePath();
    this.#finish(fill, stroke);
  }

  /**
   * @param {Point} centre
   * @param {number} width
   * @param {Color?} fill
   * @param {Stroke?} stroke
   */
  hexagon([x, y], width, fill, stroke = null) {
    const [angles, radius] = [[1, 3, 5, 7, 9, 11].map((step) => (step * Math.PI) / 6), width / Math.sqrt(3)];
    /** @type {Point[]} */
    const corners = angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    this.polygon(corners, fill, stroke);
  }

  /**
   * @param {Point[]} points
   * @param {Stroke} stroke
   */
  line(points, stroke) {
    this.context.beginPath();
    points.forEach((point) => this.context.lineTo(...point));
    this.#finish(null, stroke);
  }

  /**
   * @param {string} text
   * @param {Point} place
   * @param {number} size
   * @param {Color} color
   * @param {{ isOutlined?: boolean, align?: CanvasTextAlign }} style
   */
  text(text, place, size, color, { isOutlined = false, align = "center" } = {}) {
    const { context } = this;
    context.font = `640 ${Math.round(size)}px Inter, system-ui, sans-serif`;
    context.textAlign = align;
    context.textBaseline = "middle";
    if (isOutlined) {
      context.lineWidth = 2 * clamp(size / 12, 1, 2);
      context.strokeStyle = css(faded(BLACK, color[3] / 255));
      context.strokeText(text, ...place);
    }
    context.fillStyle = css(color);
    context.fillText(text, ...place);
  }

  /**
   * As large as fits.
   * @param {string} name
   * @param {Point} centre
   * @param {Point} room
   */
  image(name, centre, room, brightness = 1) {
    const source = bitmap(name, Math.max(...room) * devicePixelRatio, brightness);
    if (!source) return;
    const scale = Math.min(room[0] / source.width, room[1] / source.height);
    const [width, height] = [source.width * scale, source.height * scale];
    this.context.save();
    this.context.translate(...centre);
    if (this.#isMirrored) this.context.scale(-1, 1);
    this.context.drawImage(source, -width / 2, -height / 2, width, height);
    this.context.restore();
  }

  /**
   * The bare picture. An image keeps its own colours.
   * @param {import("../types.js").Look} look
   * @param {Point} centre
   * @param {number | Point} room
   * @param {Color} color
   */
  look({ picture }, centre, room, color) {
    if (!picture) return;
    const [kind, name] = open(picture);
    PICTURES[kind](this, name, centre, typeof room === "number" ? [room, room] : room, color);
  }
}
