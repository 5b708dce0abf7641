// Lets the tests of the studio's screens run on the one-file studio too. They look at a folder on the
// disk, so the browser's store is filled from that when a page opens, and copied back at each change.
import { mkdirSync, readFileSync, readdirSync, rmSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";

/** Runs in the page, which hears that a change is stored only once the disk has it too. */
function copyChanges() {
  const { IDBObjectStore, IDBTransaction } = globalThis;
  const note = (store, path, bytes) => {
    if (store.name === "bytes")
      (store.transaction.changes ??= []).push([path, bytes && new Uint8Array(bytes)]);
  };
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, path) {
    note(this, path, value);
    return put.call(this, value, path);
  };
  IDBObjectStore.prototype.delete = function (path) {
    note(this, path, null);
    return remove.call(this, path);
  };
  Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
    set(handler) {
      this.addEventListener("complete", () => globalThis.mirror(this.changes ?? []).then(handler));
    },
  });
}

/** Runs in a blank page. The store's form is that of templates/browser/store.js. */
export function fillStore(files) {
  const request = globalThis.indexedDB.open("kropki-studio", 1);
  request.onupgradeneeded = () =>
    ["index", "bytes", "notes"].forEach((name) => request.result.createObjectStore(name));
  return new Promise((resolve) => {
    request.onsuccess = () => {
      const transaction = request.result.transaction(["index", "bytes"], "readwrite");
      for (const [path, bytes] of files) {
        transaction.objectStore("index").put({ revision: `${Math.random()}`, time: 1 }, path);
        transaction.objectStore("bytes").put(new Uint8Array(bytes).buffer, path);
      }
      transaction.addEventListener("complete", resolve);
    };
  });
}

export class Mirror {
  /** What the store is known to hold. */
  #stored = new Map();

  constructor(folder, home) {
    this.folder = folder;
    this.blank = join(home, "blank.html");
    writeFileSync(this.blank, "");
  }

  async attach(context) {
    await context.exposeFunction("mirror", (changes) =>
      changes.forEach((each) => this.#take(each)),
    );
    await context.addInitScript(copyChanges);
  }

  #take([path, bytes]) {
    const file = join(this.folder, path);
    if (bytes) mkdirSync(dirname(file), { recursive: true });
    if (bytes) writeFileSync(file, bytes);
    else rmSync(file, { force: true });
    for (let at = dirname(file); at !== this.folder && !readdirSync(at).length; at = dirname(at))
      rmdirSync(at);
    this.#stored.set(path, bytes && Buffer.from(bytes));
  }

  async fill(context) {
    const files = readdirSync(this.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath ?? entry.path, entry.name))
      .map((file) => [relative(this.folder, file), readFileSync(file)])
      .filter(([path, bytes]) => !this.#stored.get(path)?.equals(bytes));
    if (!files.length) return;
    const page = await context.newPage();
    await page.goto(pathToFileURL(this.blank).href);
    await page.evaluate(
      fillStore,
      files.map(([path, bytes]) => [path, new Uint8Array(bytes)]),
    );
    await page.close();
  }
}
