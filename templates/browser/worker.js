/* A Web Worker: the program, with a file system in memory. src/web/exchange.h is the other side. It
 * is a plain script, which follows emscripten's own. */
/* global startProgram */

/** @typedef {{blob: Blob, files: {path: string, start: number, size: number, time: number}[]}} Volume */
/** @typedef {any} FileSystem Emscripten's, which has no types. */

/** @param {Blob} blob */
const bytesOf = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/** The files in one folder of the program's. Each is read from its volume when it is first opened. */
class Mount {
  /** @type {Map<string, {node: any, time: number, part: () => Blob}>} */
  #given = new Map();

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
  *#walk(folder = this.system.lookupPath(this.root).node, start = "") {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (node.isFolder) yield* this.#walk(node, `${start}${name}/`);
      yield [start + name, node];
    }
  }

  /** @param {Volume} volume In place of all that it has. */
  load({ blob, files }) {
    const { system, root } = this;
    for (const [path, node] of this.#walk())
      system[node.isFolder ? "rmdir" : "unlink"](`${root}/${path}`);
    this.#given.clear();
    for (const { path, start, size, time } of files) {
      system.mkdirTree(`${root}/${path}`.replace(/\/[^/]*$/, ""));
      const node = system.create(`${root}/${path}`);
      /** @type {Uint8Array | null | undefined} */
      let contents;
      const part = () => blob.slice(start, start + size);
      Object.assign(node, { usedBytes: size, timestamp: time });
      Object.defineProperty(node, "contents", {
        get: () => (contents === undefined ? (contents = bytesOf(part())) : contents),
        set: (bytes) => (contents = bytes),
      });
      this.#given.set(path, { node, time, part });
    }
  }

  /** @returns {[string, Blob | null][]} What the program has written, and null for what it removed. */
  changes() {
    const gone = new Set(this.#given.keys());
    /** @type {[string, Blob | null][]} */
    const changes = [];
    for (const [path, node] of this.#walk()) {
      const given = this.#given.get(path);
      if (node.isFolder) continue;
      gone.delete(path);
      if (given && given.node === node && given.time === node.timestamp) continue;
      const bytes = this.system.readFile(`${this.root}/${path}`);
      const old = given?.part();
      if (
        old?.size !== bytes.length ||
        indexOfDifference(bytesOf(/** @type {Blob} */ (old)), bytes) >= 0
      )
        changes.push([path, new Blob([bytes])]);
    }
    for (const path of gone) changes.push([path, null]);
    return changes;
  }
}

/** @type {(one: Uint8Array, other: Uint8Array) => number} */
const indexOfDifference = (one, other) => one.findIndex((byte, at) => byte !== other[at]);

/** @param {{program: WebAssembly.Module, data: Volume}} message */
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
  new Mount(system, "/data").load(data);
  const [work, drawn] = [new Mount(system, "/work"), new Mount(system, "/drawings")];
  /** @type {string | null} That of the folder which `work` is still just as. */
  let folderId = null;
  const jsonIn = (/** @type {string} */ path) =>
    JSON.parse(system.readFile(path, { encoding: "utf8" }));

  /** @param {{request: object, body: Blob, folder?: {id: string, volume: Volume}, drawings: Volume}} question */
  return ({ request, body, folder, drawings }) => {
    if (folder && folder.id !== folderId) work.load(folder.volume);
    drawn.load(drawings);
    system.writeFile("/tmp/request.json", JSON.stringify(request));
    system.writeFile("/tmp/body", bytesOf(body), { canOwn: true });
    answer();
    const changes = folder ? work.changes() : [];
    if (folder) folderId = changes.length ? null : folder.id;
    const wishes = drawn.changes().map(([file]) => ({
      name: file.replace(".json", ""),
      ...jsonIn(`/drawings/${file}`),
    }));
    const reply = system.readFile("/tmp/body");
    system.unlink("/tmp/body");
    postMessage({ answer: { ...jsonIn("/tmp/reply.json"), body: reply, changes, wishes } }, [
      reply.buffer,
    ]);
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
