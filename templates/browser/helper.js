/* The page's end of one Web Worker, which runs the program. */

/** @typedef {import("./bundle.js").Bytes} Bytes */

/**
 * A file for a worker. It is no Blob, since WebKit lets no worker of a page on the disk read one.
 * @typedef {{path: string, size: number, time: number, bytes: Bytes | null}} Parcel
 */

/** @type {(path: string, bytes: Bytes) => Parcel} */
export const parcelOf = (path, bytes) => ({ path, size: bytes.length, time: 0, bytes });

/**
 * @typedef {object} Question
 * @property {object} request As src/web/exchange.c reads it.
 * @property {Bytes} body
 * @property {Parcel[]} [folder] In place of the one that it has.
 * @property {Parcel[]} [drawings]
 */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} type
 * @property {string | null} version
 * @property {boolean} stays It has a preview, and can be asked for its pages.
 * @property {{run?: string, ask?: string, drop?: string} | null} needs
 * @property {Bytes} body
 * @property {string[]} opened The files of the folder that it read.
 * @property {string[]} lacked Those of them that it had only the names of.
 * @property {import("./folder.js").Changes} changes
 * @property {import("./drawings.js").Wish[]} wishes
 */

/** The worker ended before it answered. */
export class Ended extends Error {
  /** @param {"overtaken" | "cancelled" | "memory" | "failed"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

let lastId = 0;

export class Helper {
  id = `preview-${++lastId}`;
  /** @type {string} That of the preview which it runs or keeps; else empty. */
  slot = "";
  /** @type {import("../studio/types.js").Progress | null} */
  progress = null;
  /** @type {import("./store.js").Files | null} What its folder is just as, if that is known. */
  files = null;
  /** @type {Promise<unknown>} Its requests take turns, each with all its tries. */
  turn = Promise.resolve();
  /** @type {Ended | null} */
  end = null;
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Ended) => void}[]} In order. */
  #waiting = [];
  #worker;

  /**
   * @param {string} script Its address.
   * @param {WebAssembly.Module} program
   * @param {Parcel[]} data
   */
  constructor(script, program, data) {
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data: { progress, failure, complaints, answer } }) => {
      if (progress) this.progress = progress;
      if (failure) console.warn(complaints);
      if (failure) this.stop(failure);
      if (answer) this.#waiting.shift()?.resolve(answer);
    };
    this.#worker.onerror = () => this.stop("failed");
    this.#worker.postMessage({ program, data });
  }

  /**
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  ask(question) {
    return new Promise((resolve, reject) => {
      if (this.end) throw this.end;
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(question);
    });
  }

  /** @param {Ended["reason"]} reason */
  stop(reason) {
    this.end ??= new Ended(reason);
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(this.end);
  }
}
