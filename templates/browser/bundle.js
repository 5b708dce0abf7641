/* The files that the page carries, each gzipped in a script element of its own. */

/**
 * Files as a worker takes them: one blob, of which it reads only what it needs.
 * @typedef {object} Volume
 * @property {Blob} blob
 * @property {{path: string, start: number, size: number, time: number}[]} files
 */

/**
 * @param {Iterable<[string, {blob: Blob, time?: number}]>} entries By path.
 * @returns {Volume}
 */
export function volumeOf(entries) {
  const all = [...entries];
  let end = 0;
  const files = all.map(([path, { blob, time = 0 }]) => {
    end += blob.size;
    return { path, start: end - blob.size, size: blob.size, time };
  });
  return { blob: new Blob(all.map(([, { blob }]) => blob)), files };
}

/** @param {string} base64 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")));
}

export class Bundle {
  /** @type {Map<string, Element>} */
  #packed = new Map();
  /** @type {Map<string, Promise<Blob>>} */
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
  #unpack(path) {
    return unpack(this.#packed.get(path)?.textContent ?? "");
  }

  /** @param {string} path */
  file(path) {
    const blob = this.#files.get(path) ?? this.#unpack(path).blob();
    this.#files.set(path, blob);
    return blob;
  }

  async program() {
    return WebAssembly.compile(await this.#unpack("program.wasm").arrayBuffer());
  }

  /** What the program reads. */
  async data() {
    const paths = [...this.pathsIn("fonts/"), ...this.pathsIn("templates/"), "default_cmyk.icc"];
    const blobs = await Promise.all(paths.map((path) => this.file(path)));
    return volumeOf(paths.map((path, at) => [path, { blob: blobs[at] }]));
  }
}
