/* The studio's folder as this tab has it. It follows the browser's store, which other tabs write
 * too. While the store is full or blocked, the tab goes on with what it has in memory. */

/** @typedef {import("./store.js").Files} Files */
/** @typedef {import("../studio/types.js").Keeping} Keeping */
/** @typedef {[string, import("./bundle.js").Bytes | null][]} Changes By path. Null deletes a file. */

const newRevision = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @implements {Keeping} */
export class Folder extends EventTarget {
  /** @type {Files} As the store had them, when it was last read or written. */
  #stored = new Map();
  #files = this.#stored;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #store;
  #times = { changed: 0, saved: 0 };
  #hasAskedToKeep = false;
  /** @type {Keeping["trouble"]} */
  trouble = null;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    super();
    this.#store = store;
  }

  /**
   * @template T
   * @param {() => Promise<T>} step
   */
  #inTurn(step) {
    const done = this.#turn.then(step);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @param {Keeping["trouble"]} trouble */
  #setTrouble(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.dispatchEvent(new Event("trouble"));
  }

  /** It has changes that the store has not taken. */
  get #isAhead() {
    return this.#files !== this.#stored;
  }

  get wouldBeLost() {
    return this.#isAhead && this.#times.changed > this.#times.saved;
  }

  async #follow() {
    if (this.#isAhead) return;
    try {
      this.#files = this.#stored = await this.#store.read(this.#stored);
      this.#setTrouble(null);
    } catch {
      this.#setTrouble("blocked");
    }
  }

  /** Its files as they are now. It is the same map for as long as they stay so. */
  snapshot() {
    return this.#inTurn(() => this.#follow().then(() => this.#files));
  }

  /**
   * @param {Files} from What the changes were made to.
   * @param {Changes} changes
   * @returns {Promise<boolean>} False, with nothing done, if one of the files has changed since.
   */
  change(from, changes) {
    return this.#inTurn(async () => {
      await this.#follow();
      const files = new Map(this.#files);
      for (const [path, bytes] of changes) {
        if (files.get(path)?.revision !== from.get(path)?.revision) return false;
        if (bytes) files.set(path, { bytes, revision: newRevision(), time: Date.now() });
        else files.delete(path);
      }
      return this.#keep(files);
    });
  }

  /** @param {Files} files */
  async #keep(files) {
    try {
      const isStored = await this.#store.write(this.#stored, files);
      if (!isStored && !this.#isAhead) return false;
      if (isStored) this.#stored = files;
      this.#setTrouble(isStored ? null : "overtaken");
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#setTrouble(isFull ? "full" : "blocked");
    }
    this.#files = files;
    this.#times.changed = Date.now();
    if (!this.#hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToKeep = true;
    return true;
  }

  async times() {
    for (const name of /** @type {const} */ (["changed", "saved"]))
      this.#times[name] = Math.max(
        this.#times[name],
        await this.#store.timeOf(name).catch(() => 0),
      );
    return this.#times;
  }

  /** @param {number} time */
  async noteSaved(time) {
    this.#times.saved = time;
    await this.#store.noteSaved(time).catch(() => {});
  }

  forgetAll() {
    return this.#inTurn(async () => {
      if (this.trouble !== "blocked") await this.#store.clear();
      this.#files = this.#stored = new Map();
      this.#times = { changed: 0, saved: 0 };
    });
  }
}
