/* A Web Worker: the program, with a file system in memory. src/web/exchange.h is the other side. It
 * is a plain script, which follows emscripten's own. */
/* global startProgram */

/** @typedef {{path: string, size: number, time: number, bytes: Uint8Array | null}} Parcel */
/** @typedef {any} FileSystem Emscripten's, which has no types. */

/** @type {(one: Uint8Array, other: Uint8Array | null | undefined) => boolean} */
const isSame = (one, other) =>
  one.length === other?.length && one.every((byte, at) => byte === other[at]);

/** The files in one folder of the program's. */
class Mount {
  /** @type {Map<string, Parcel & {node: any}>} */
  #given = new Map();
  /** @type {Set<Parcel>} */
  opened = new Set();

  /**
   * @param {FileSystem} system
   * @param {string} root
   */
  constructor(system, root) {
    this.system = system;
    this.root = root;
    system.mkdirTree(root);
  }

  /**
   * Each folder comes after what it holds.
   * @returns {Generator<[string, any]>} Paths from the root, with their nodes.
   */
  *#walk(folder = this.system.lookupPath(this.root).node, above = "") {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (node.isFolder) yield* this.#walk(node, `${above}${name}/`);
      yield [above + name, node];
    }
  }

  /** @param {Parcel[]} parcels In place of all that it has. One with no bytes reads as zeros. */
  load(parcels) {
    const { system, root } = this;
    for (const [path, node] of this.#walk())
      system[node.isFolder ? "rmdir" : "unlink"](`${root}/${path}`);
    this.#given.clear();
    for (const parcel of parcels) {
      const path = `${root}/${parcel.path}`;
      system.mkdirTree(path.replace(/\/[^/]*$/, ""));
      const node = Object.assign(system.create(path), {
        usedBytes: parcel.size,
        timestamp: parcel.time,
      });
      let contents = parcel.bytes;
      Object.defineProperty(node, "contents", {
        get: () => (this.opened.add(parcel), (contents ??= new Uint8Array(node.usedBytes))),
        set(bytes) {
          contents = bytes;
        },
      });
      this.#given.set(parcel.path, { ...parcel, node });
    }
  }

  /** @returns {[string, Uint8Array | null][]} What the program wrote, and null for what it removed. */
  changes() {
    const gone = new Set(this.#given.keys());
    /** @type {[string, Uint8Array | null][]} */
    const changes = [];
    for (const [path, node] of this.#walk()) {
      const given = this.#given.get(path);
      if (node.isFolder) continue;
      gone.delete(path);
      if (given && given.node === node && given.time === node.timestamp) continue;
      const bytes = this.system.readFile(`${this.root}/${path}`);
      if (!isSame(bytes, given?.bytes)) changes.push([path, bytes]);
    }
    for (const path of gone) changes.push([path, null]);
    return changes;
  }
}

/**
 * Emscripten's rename() hides the file that it replaces, which is then found again by that name.
 * @param {FileSystem} system
 */
function mendRenaming(system) {
  const { rename } = system;
  system.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    const replaced = system.analyzePath(to).object;
    rename(from, to);
    if (replaced && replaced !== system.analyzePath(to).object) system.destroyNode(replaced);
  };
}

/** @param {{program: WebAssembly.Module, data: Parcel[]}} message */
async function start({ program, data }) {
  // @ts-expect-error: emscripten's script defines it.
  const { FS: system, _web_answer: answer } = await startProgram({
    /** @type {(imports: WebAssembly.Imports, take: (instance: object) => void) => void} */
    instantiateWasm(imports, take) {
      WebAssembly.instantiate(program, imports).then(take, fail);
    },
    print: (/** @type {string} */ line) => line.startsWith("{") && postMessage(JSON.parse(line)),
    printErr: (/** @type {string} */ line) => (complaints += line),
  });
  mendRenaming(system);
  new Mount(system, "/data").load(data);
  const [work, drawn] = [new Mount(system, "/work"), new Mount(system, "/drawings")];
  let isPreview = false;
  const jsonIn = (/** @type {string} */ path) =>
    JSON.parse(system.readFile(path, { encoding: "utf8" }));

  /** @param {{request: object, body: Uint8Array, folder?: Parcel[], drawings: Parcel[]}} question */
  return ({ request, body, folder, drawings }) => {
    if (folder) work.load(folder);
    drawn.load(drawings);
    work.opened.clear();
    system.writeFile("/tmp/request.json", JSON.stringify(request));
    system.writeFile("/tmp/body", body, { canOwn: true });
    answer();
    // Those of a preview were taken when it was made.
    const changes = isPreview && !folder ? [] : work.changes();
    isPreview = jsonIn("/tmp/reply.json").stays;
    const opened = [...work.opened].map(({ path }) => path);
    const lacked = [...work.opened].flatMap(({ path, bytes }) => (bytes ? [] : path));
    const wishes = drawn.changes().map(([file]) => ({
      name: file.replace(".json", ""),
      ...jsonIn(`/drawings/${file}`),
    }));
    const reply = system.readFile("/tmp/body");
    drawn.load([]);
    drawn.opened.clear();
    system.unlink("/tmp/body");
    postMessage(
      { answer: { ...jsonIn("/tmp/reply.json"), body: reply, changes, opened, lacked, wishes } },
      [reply.buffer],
    );
  };
}

let complaints = "";

/** @param {unknown} error */
function fail(error) {
  const isMemory = /allocat|memory/i.test(`${complaints} ${error}`);
  postMessage({ failure: isMemory ? "memory" : "failed", complaints: `${complaints} ${error}` });
}

onmessage = ({ data: first }) => {
  const started = start(first);
  onmessage = ({ data }) => started.then((answer) => answer(data)).catch(fail);
};
