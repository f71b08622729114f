// Painting one piece, on a board or in a pile.

import { BLACK, CARD, ERROR, FAINT, GOOD, STRONG, VOID, WHITE, faded, inkOn, mix, opaque } from "../colors.js";
import { distance, minus, plus, times } from "./geometry.js";

/** @typedef {import("../types.js").Color} Color */
/** @typedef {import("../types.js").Piece} Piece */
/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("./brush.js").Brush} Brush */
/**
 * @typedef {object} Footing
 * @property {Point} cell The middle of its cell on the canvas.
 * @property {number} zoom The width of that.
 * @property {number} share How much of a cell a token takes.
 * @property {boolean} hasHexagons
 */
/** @typedef {Footing & { centre: Point, size: number }} Place With the middle and the shorter side of its picture. */

/** @type {Point} */
const ORIGIN = [0, 0];

/** @type {Record<Piece["style"], (brush: Brush, piece: Piece, place: Place) => void>} */
const STYLES = {
  mat: barePicture,
  tile,
  icon: barePicture,
  token,
};

/**
 * @param {Brush} brush
 * @param {Piece} own
 * @param {Footing} footing
 */
export function paintPiece(brush, own, footing, scale = 1) {
  const shade = (/** @type {Color} */ color) => (own.is_dim ? mix(color, CARD, 0.62) : color);
  const piece = { ...own, color: shade(own.color), base: shade(own.base), ring: own.ring && shade(own.ring) };
  const { zoom } = footing;
  const size = Math.max(zoom * Math.min(...piece.size) * footing.share, piece.style === "token" ? 16 : 0) * scale;
  const place = { ...footing, centre: plus(footing.cell, times(piece.shift, zoom)), size };
  const ghostliness = piece.is_dim ? 0.35 : 0.7;
  brush.withOpacity(piece.is_ghost ? ghostliness : 1, () => {
    if (piece.outline) outline(brush, piece, place, piece.outline);
    (piece.face === null ? STYLES[piece.style] : diePiece)(brush, piece, place);
    if (piece.is_ghost && piece.parts.length === 1 && !footing.hasHexagons) {
      brush.rect(place.centre, [zoom * 0.97, zoom * 0.97], zoom * 0.05, null, [2.5, STRONG]);
    }
    ornaments(brush, piece, place);
  });
}

/** @param {Piece} piece */
function imageOf({ look: { picture } }) {
  return picture && "image" in picture ? picture.image : null;
}

/**
 * An image takes all the room of a piece that is longer than it is wide.
 * @param {Piece} piece
 * @param {number} side
 */
function room(piece, side) {
  return times(piece.size, side / Math.min(...piece.size));
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 * @param {Color} color
 */
function outline(brush, piece, place, color) {
  const { zoom } = place;
  if (piece.parts.length > 1) return joinedParts(brush, piece, place, mix(color, WHITE, 0.5), 1.16);
  const size = minus(times(piece.size, zoom), [zoom * 0.08, zoom * 0.08]);
  brush.turned(place.centre, piece.orientation, () =>
    brush.rect(ORIGIN, size, zoom * 0.14, faded(color, 0.2), [Math.max(zoom * 0.05, 1.5), color]),
  );
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 */
function ornaments(brush, { badges, text, count }, { centre, size }) {
  const small = Math.max(size * 0.4, 11);
  badges.forEach((badge, index) => {
    const corner = plus(centre, [size * 0.42, index * small - size * 0.4]);
    brush.disc(corner, small * 0.6, VOID);
    brush.look(badge, corner, small * 0.9, badge.color ?? STRONG);
  });
  if (text !== null) brush.text(text, minus(centre, [size * 0.4, size * 0.4]), small, STRONG, { isOutlined: true });
  if (count !== null) {
    const [corner, height] = [plus(centre, [size * 0.34, size * 0.34]), Math.min(small, 18)];
    const width = height * Math.max(1.45, 0.6 + 0.62 * `${count}`.length);
    brush.rect(corner, [width, height * 1.45], height, VOID, [1, FAINT]);
    brush.text(`${count}`, corner, height, STRONG);
  }
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 */
function barePicture(brush, piece, { centre, size, zoom }) {
  const isLong = imageOf(piece) && piece.size[0] !== piece.size[1];
  const space = isLong ? times(piece.size, zoom) : room(piece, size * (imageOf(piece) ? 1.05 : 0.85));
  const color = faded(piece.color, piece.is_dim ? 0.5 : 1);
  brush.turned(centre, piece.orientation, () => brush.look(piece.look, ORIGIN, space, color));
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 */
function tile(brush, piece, place) {
  const [{ centre, size, zoom }, { color, parts, orientation }, image] = [place, piece, imageOf(piece)];
  const ink = mix(color, inkOn(color), 0.6);
  if (parts.length === 0) {
    brush.turned(centre, orientation, () => {
      brush.rect(ORIGIN, minus(times(piece.size, zoom), [zoom * 0.1, zoom * 0.1]), zoom * 0.12, color);
      brush.look(piece.look, ORIGIN, room(piece, size * (image ? 1.1 : 0.75)), ink);
    });
  } else if (image) {
    const space = times(plus(piece.size, [0, place.hasHexagons ? 0.155 : 0]), zoom);
    brush.turned(centre, orientation, () => brush.image(image, ORIGIN, space, piece.is_dim ? 0.5 : 1));
  } else if (piece.is_ghost) {
    // Where see-through shapes overlap, they show.
    for (const part of parts) paintPart(brush, place, part, color, 0.9);
    brush.disc(place.cell, zoom * 0.14, STRONG);
  } else {
    joinedParts(brush, piece, place, mix(color, VOID, 0.35), 0.94);
    joinedParts(brush, piece, place, color, 0.82);
    for (const part of parts.length > 1 ? parts : []) paintPart(brush, place, part, mix(color, WHITE, 0.14), 0.62);
    brush.turned(place.cell, orientation, () => brush.look(piece.look, ORIGIN, zoom * 0.62, ink));
  }
}

/**
 * @param {Brush} brush
 * @param {Footing} footing
 * @param {Point} part
 * @param {Color} fill
 * @param {number} width As a share of a cell's.
 */
function paintPart(brush, { cell, zoom, hasHexagons }, part, fill, width) {
  const [centre, side] = [plus(cell, times(part, zoom)), width * zoom];
  if (hasHexagons) brush.hexagon(centre, side, fill);
  else brush.rect(centre, [side, side], zoom * 0.1, fill);
}

/**
 * The cells of a tile, joined up.
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Footing} footing
 * @param {Color} fill
 * @param {number} width As a share of a cell's.
 */
function joinedParts(brush, { parts }, footing, fill, width) {
  const { cell, zoom, hasHexagons } = footing;
  const has = (/** @type {Point} */ wanted) => parts.some((part) => distance(part, wanted) < 0.1);
  const joint = (zoom * width) / (hasHexagons ? Math.sqrt(3) : 1);
  for (const part of parts) {
    paintPart(brush, footing, part, fill, width);
    for (const next of parts.filter((next) => Math.abs(distance(next, part) - 1) < 0.1)) {
      brush.line([plus(cell, times(part, zoom)), plus(cell, times(next, zoom))], [joint, fill]);
    }
    const isCornerOfFour = has(plus(part, [1, 0])) && has(plus(part, [0, 1])) && has(plus(part, [1, 1]));
    if (isCornerOfFour) paintPart(brush, footing, plus(part, [0.5, 0.5]), fill, width);
  }
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 */
function token(brush, piece, place) {
  const [{ centre, size }, { color, ring }, image] = [place, piece, imageOf(piece)];
  if (image) return figure(brush, piece, place, image);
  if (piece.is_active) {
    brush.disc(centre, size * 0.72, faded(STRONG, 0.22));
    brush.disc(centre, size * 0.56, null, [1.5, STRONG]);
  }
  const [radius, rim] = [size / 2, Math.max(size * 0.08, 1)];
  brush.disc(plus(centre, [0, rim * 0.6]), radius + rim * 0.4, faded(BLACK, 0.43));
  brush.disc(centre, radius, color);
  brush.turned(centre, piece.orientation, () => brush.look(piece.look, ORIGIN, size * 0.6, inkOn(color)));
  if (ring && `${ring}` !== `${color}`) {
    brush.disc(centre, radius - rim * 0.7, null, [rim * 0.7, VOID]);
    brush.disc(centre, radius - rim * 0.1, null, [rim, ring]);
  }
}

/**
 * A picture that stands on a base in its owner's colour.
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 * @param {string} image
 */
function figure(brush, piece, { centre, size }, image) {
  const space = room(piece, size);
  /** @type {[Point, Point]} */
  const [feet, base] = [plus(centre, [0, space[1] * 0.34]), [0.52 * space[0], 0.22 * size]];
  if (piece.is_active) {
    const rim = Math.max(size * 0.06, 1.5);
    brush.disc(centre, size * 0.7, faded(STRONG, 0.2));
    brush.disc(feet, plus(base, [rim, rim]), STRONG);
  }
  brush.disc(feet, base, piece.base);
  brush.disc(feet, times(base, 0.7), mix(piece.base, VOID, 0.5));
  brush.turned(minus(centre, [0, size * 0.08]), piece.orientation, () =>
    brush.image(image, ORIGIN, times(space, 1.18), piece.is_dim ? 0.5 : 1),
  );
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Place} place
 */
function diePiece(brush, { look, color, face, orientation }, { centre, size }) {
  brush.turned(centre, orientation, () => {
    paintDie(brush, size, color, look.picture ? null : face);
    brush.look(look, ORIGIN, size * 0.7, look.color ?? inkOn(color));
  });
}

/**
 * Round the origin. Up to six, a face is pips.
 * @param {Brush} brush
 * @param {number} size
 * @param {Color} fill
 * @param {number?} face
 */
export function paintDie(brush, size, fill, face) {
  const ink = inkOn(opaque(fill));
  brush.rect(ORIGIN, [size, size], size * 0.18, fill, [size / 32, mix(fill, ink, 0.6)]);
  if (face === null) return;
  if (face < 1 || face > 6) return brush.text(`${face}`, ORIGIN, size * 0.44, ink);
  for (const height of [-1, 1, 0].slice(0, Math.floor(face / 2))) {
    for (const side of [0.26, -0.26]) brush.disc(times([1, height], size * side), size * 0.09, ink);
  }
  if (face % 2 === 1) brush.disc(ORIGIN, size * 0.09, ink);
}

/**
 * @param {Brush} brush
 * @param {Piece} piece
 * @param {Footing} footing
 */
export function paintBar(brush, { bar, size, shift }, { cell, zoom }) {
  if (bar === null) return;
  const side = Math.max(zoom * Math.min(...size) * 0.84, 16);
  const [middle, width, height] = [
    plus(plus(cell, times(shift, zoom)), [0, side * 0.54]),
    side * 0.9,
    Math.max(side * 0.09, 3),
  ];
  brush.rect(middle, [width + 2, height + 2], 2, VOID);
  brush.rect(minus(middle, [(width * (1 - bar)) / 2, 0]), [width * bar, height], 2, mix(ERROR, GOOD, bar));
}

/**
 * How a die lies while it is rolled.
 * @param {Piece} piece
 * @param {import("../director.js").Playing[]} playing
 * @returns {Piece}
 */
export function tumbled(piece, playing) {
  const roll = playing.findLast(({ kind, body }) => kind === "roll" && body.die === piece.key);
  if (!roll) return piece;
  const left = Math.max(1 - roll.progress / 0.6, 0);
  const face = left > 0 ? ((Math.floor(roll.progress * 18) * 5 + piece.key) % 6) + 1 : roll.body.face;
  return { ...piece, face, orientation: { degrees: left * left * (330 + (piece.key % 5) * 50), is_mirrored: false } };
}
