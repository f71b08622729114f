// Fetching images and icons. A mod's SVG is only ever an image, in which no script runs.

/** The side of the square that an icon's outline lies in. */
export const ICON_SIZE = 1024;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const bitmaps = new Map();
/** @type {Map<string, { data: Promise<string>, path?: Path2D }>} */
const icons = new Map();
let revision = 0;

/** It gets the event `load` whenever something that was asked for can be painted. */
export const arrivals = new EventTarget();

/** @param {string} name `mod:path` */
export function addressOf(name) {
  return `art/${encodeURIComponent(name)}?${revision}`;
}

/** @param {number} latest It rises when the host's files may have changed. */
export function setRevision(latest) {
  if (latest === revision) return;
  revision = latest;
  images.clear();
  bitmaps.clear();
}

/**
 * Painting an SVG anew in each frame would be slow.
 * @param {string} name
 * @param {number} pixels Of the longer side, at least.
 * @param {number} brightness From 0 to 1.
 * @returns {HTMLCanvasElement?} Null until it has arrived.
 */
export function bitmap(name, pixels, brightness) {
  const side = 2 ** Math.ceil(Math.log2(Math.min(Math.max(pixels, 16), 1024)));
  const key = `${side} ${brightness} ${name}`;
  const known = bitmaps.get(key);
  if (known) return known;
  const image = images.get(name) ?? fetchImage(name);
  if (!image.complete || image.naturalWidth === 0) return null;

  const canvas = document.createElement("canvas");
  const longer = Math.max(image.naturalWidth, image.naturalHeight);
  canvas.width = Math.max(1, Math.round((image.naturalWidth * side) / longer));
  canvas.height = Math.max(1, Math.round((image.naturalHeight * side) / longer));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const isPixelArt = name.toLowerCase().endsWith(".png") && longer <= 256 && longer < side;
  context.imageSmoothingEnabled = !isPixelArt;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = `rgb(0 0 0 / ${1 - brightness})`;
  context.fillRect(0, 0, canvas.width, canvas.height);
  bitmaps.set(key, canvas);
  return canvas;
}

/** @param {string} name */
function fetchImage(name) {
  const image = new Image();
  image.addEventListener("load", () => arrivals.dispatchEvent(new Event("load")));
  // It is asked for again when it is next painted.
  image.addEventListener("error", () => setTimeout(() => images.delete(name), 5000));
  image.src = addressOf(name);
  images.set(name, image);
  return image;
}

/**
 * The data of an SVG path, and once that has arrived, the path.
 * @param {string} name
 */
export function icon(name) {
  const known = icons.get(name);
  if (known) return known;
  /** @type {{ data: Promise<string>, path?: Path2D }} */
  const asked = {
    data: fetch(`icons/${encodeURIComponent(name)}`)
      .then((response) => (response.ok ? response.text() : ""))
      .then((data) => {
        asked.path = new Path2D(data);
        arrivals.dispatchEvent(new Event("load"));
        return data;
      })
      .catch(() => {
        icons.delete(name);
        return "";
      }),
  };
  icons.set(name, asked);
  return asked;
}
