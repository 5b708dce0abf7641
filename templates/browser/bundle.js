/* The files that the page carries, each gzipped in a script element of its own. */
import { parcelOf } from "./helper.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {string} base64 */
async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  const whole = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await whole.arrayBuffer());
}

export class Bundle {
  /** @type {Map<string, Element>} */
  #packed = new Map();
  /** @type {Map<string, Promise<Bytes>>} */
  #files = new Map();

  constructor() {
    for (const script of document.querySelectorAll("script[data-file]"))
      this.#packed.set(script.getAttribute("data-file") ?? "", script);
  }

  /** @param {string} folder With its slash. */
  pathsIn(folder) {
    return [...this.#packed.keys()].filter((path) => path.startsWith(folder));
  }

  /** @param {string} path */
  bytes(path) {
    const bytes = this.#files.get(path) ?? unpack(this.#packed.get(path)?.textContent ?? "");
    this.#files.set(path, bytes);
    return bytes;
  }

  /** @param {string} path */
  async file(path) {
    return new Blob([await this.bytes(path)]);
  }

  async program() {
    return WebAssembly.compile(await this.bytes("program.wasm"));
  }

  /** @returns {Promise<import("./helper.js").Parcel[]>} What the program reads. */
  data() {
    const paths = [...this.pathsIn("fonts/"), ...this.pathsIn("templates/"), "default_cmyk.icc"];
    return Promise.all(paths.map(async (path) => parcelOf(path, await this.bytes(path))));
  }
}
