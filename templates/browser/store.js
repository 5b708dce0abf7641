/* The browser's database of the work. Its name and form must stay, so that a later page finds it.
 *
 *     index   by path: the file's revision, which is new at each writing, and its time
 *     bytes   by path: its content. Safari's private windows would refuse a Blob.
 *     notes   when the work was last changed, and last saved to a file */

/** @typedef {{bytes: import("./bundle.js").Bytes, revision: string, time: number}} Stored */
/** @typedef {Map<string, Stored>} Files By path. */

const PARTS = ["index", "bytes", "notes"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Store {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @type {Set<IDBTransaction>} */
  #underWay = new Set();

  constructor() {
    // WebKit freezes a page that is left, and every other would wait for its transaction.
    addEventListener("pagehide", () => {
      for (const transaction of this.#underWay)
        try {
          transaction.abort();
        } catch {
          // It is being committed, which needs no more of this page.
        }
      this.#database?.then((database) => database.close());
      this.#database = null;
    });
  }

  async #open() {
    const request = indexedDB.open("kropki-studio", 1);
    request.onupgradeneeded = () => PARTS.forEach((name) => request.result.createObjectStore(name));
    const database = await resultOf(request);
    // The browser closes it when its data is cleared, and a later page may need it closed.
    database.onclose = () => (this.#database = null);
    database.onversionchange = () => (database.close(), (this.#database = null));
    return database;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const database = await (this.#database ??= this.#open()).catch((error) => {
      this.#database = null;
      throw error;
    });
    const transaction = database.transaction(PARTS, mode, { durability: "strict" });
    this.#underWay.add(transaction);
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => this.#underWay.delete(transaction));
    const [index, bytes, notes] = PARTS.map((name) => transaction.objectStore(name));
    return { transaction, index, bytes, notes };
  }

  /**
   * @param {Files} known These are not read again. It is given back if nothing has changed.
   * @returns {Promise<Files>}
   */
  async read(known) {
    const { index, bytes } = await this.#begin("readonly");
    const [keys, entries] = await Promise.all([
      resultOf(index.getAllKeys()),
      resultOf(index.getAll()),
    ]);
    const paths = keys.map(String);
    const isKnown = (/** @type {string} */ path, /** @type {number} */ at) =>
      known.get(path)?.revision === entries[at].revision;
    if (paths.length === known.size && paths.every(isKnown)) return known;
    const files = await Promise.all(
      paths.map(async (path, at) =>
        isKnown(path, at)
          ? known.get(path)
          : { ...entries[at], bytes: new Uint8Array(await resultOf(bytes.get(path))) },
      ),
    );
    return new Map(paths.map((path, at) => [path, files[at]]));
  }

  /**
   * Makes all the changes from one set of files to another, or none.
   * @param {Files} before
   * @param {Files} after
   * @returns {Promise<boolean>} False if one of those files is no longer as it was before.
   */
  async write(before, after) {
    const paths = [...new Set([...before.keys(), ...after.keys()])].filter(
      (path) => before.get(path)?.revision !== after.get(path)?.revision,
    );
    const { transaction, index, bytes, notes } = await this.#begin("readwrite");
    const present = await Promise.all(paths.map((path) => resultOf(index.get(path))));
    if (paths.some((path, at) => present[at]?.revision !== before.get(path)?.revision))
      return false;
    try {
      for (const path of paths) {
        const file = after.get(path);
        if (file) index.put({ revision: file.revision, time: file.time }, path);
        if (file) bytes.put(file.bytes.buffer, path);
        else for (const part of [index, bytes]) part.delete(path);
      }
      notes.put(Date.now(), "changed");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await endOf(transaction);
    return true;
  }

  /**
   * @param {"changed" | "saved"} name
   * @returns {Promise<number>} 0 for never.
   */
  async timeOf(name) {
    return (await resultOf((await this.#begin("readonly")).notes.get(name))) ?? 0;
  }

  /** @param {number} time */
  async noteSaved(time) {
    const { transaction, notes } = await this.#begin("readwrite");
    notes.put(time, "saved");
    await endOf(transaction);
  }

  async clear() {
    const { transaction, ...parts } = await this.#begin("readwrite");
    for (const part of Object.values(parts)) part.clear();
    await endOf(transaction);
  }
}
