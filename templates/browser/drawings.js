/* Drawing the SVGs that a job asks for. src/web/drawings.h has the reasons. An SVG that is shown as
 * an image runs no script and loads nothing, whatever it holds. */
import { parcelOf } from "./helper.js";

/** @typedef {import("./helper.js").Parcel} Parcel */

/**
 * @typedef {object} Wish
 * @property {string} name
 * @property {string} svg
 * @property {string[]} fonts
 * @property {[number, number, number, number]} place
 * @property {number} width
 * @property {number} height
 */

/** No canvas on an iPad may be larger. */
const TILE = 4096;
const MOST_BYTES_KEPT = 16e6;

/** @param {Blob} blob */
const addressOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/**
 * @param {HTMLImageElement} image
 * @param {Wish} wish
 */
function pixelsOf(image, { place: [x, y, ...size], width, height }) {
  const pixels = new Uint8Array(4 * width * height);
  const canvas = document.createElement("canvas");
  for (let top = 0; top < height; top += TILE)
    for (let left = 0; left < width; left += TILE) {
      canvas.width = Math.min(TILE, width - left);
      canvas.height = Math.min(TILE, height - top);
      const pen = /** @type {CanvasRenderingContext2D} */ (
        canvas.getContext("2d", { willReadFrequently: true })
      );
      pen.drawImage(image, x - left, y - top, ...size);
      const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
      for (let row = 0, length = 4 * canvas.width; row < canvas.height; row++)
        pixels.set(
          data.subarray(row * length, (row + 1) * length),
          4 * ((top + row) * width + left),
        );
    }
  return pixels;
}

export class Drawings {
  /** @type {Parcel[]} The latest first. */
  #kept = [];
  #bundle;

  /** @param {import("./bundle.js").Bundle} bundle */
  constructor(bundle) {
    this.#bundle = bundle;
  }

  /** @param {string} path Such as fonts/Inter-BoldItalic.ttf. */
  async #fontRule(path) {
    const [, family, style] = /(\w+)-(\w+)\.ttf$/.exec(path) ?? [];
    const weight = style.includes("Bold") ? "bold" : "normal";
    const slant = style.includes("Italic") ? "italic" : "normal";
    const address = await addressOf(await this.#bundle.file(path));
    return `@font-face{font-family:${family};font-weight:${weight};font-style:${slant};src:url(${address})}`;
  }

  /** @param {Wish} wish One that cannot be drawn has no pixels, and the job says so. */
  async #draw(wish) {
    const rules = await Promise.all(wish.fonts.map((path) => this.#fontRule(path)));
    const end = wish.svg.lastIndexOf("</");
    const style = rules.length ? `<style>${rules.join("")}</style>` : "";
    const parts = [wish.svg.slice(0, end), style, wish.svg.slice(end)];
    const image = new Image();
    image.src = await addressOf(new Blob(parts, { type: "image/svg+xml" }));
    try {
      await image.decode();
      // WebKit starts to load an image's own fonts and pictures only when it is first drawn.
      if (parts.some((part) => part.includes("data:"))) {
        pixelsOf(image, { ...wish, place: [0, 0, 8, 8], width: 8, height: 8 });
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      return pixelsOf(image, wish);
    } catch {
      return new Uint8Array();
    }
  }

  /** Those that were drawn lately, which the next job may well need too. */
  recent() {
    return [...this.#kept];
  }

  /**
   * @param {Wish[]} wishes
   * @param {Parcel[]} drawn Gains them.
   */
  async grant(wishes, drawn) {
    for (const wish of wishes) {
      const drawing = parcelOf(`${wish.name}.rgba`, await this.#draw(wish));
      drawn.push(drawing);
      if (!drawing.size || drawing.size > MOST_BYTES_KEPT / 4) continue;
      let room = MOST_BYTES_KEPT;
      const others = this.#kept.filter(({ path }) => path !== drawing.path);
      this.#kept = [drawing, ...others].filter(({ size }) => (room -= size) >= 0);
    }
  }
}
