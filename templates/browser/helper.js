/* The page's end of one Web Worker, which runs the program. */

/** @typedef {import("./bundle.js").Volume} Volume */

/**
 * @typedef {object} Question
 * @property {object} request As src/web/exchange.c reads it.
 * @property {Blob} body
 * @property {{id: string, volume: Volume}} [folder] If it is to be read anew.
 * @property {Volume} [drawings]
 */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} type
 * @property {string | null} version
 * @property {boolean} stays It has a preview, and can be asked for its pages.
 * @property {{run?: string, ask?: string, drop?: string} | null} needs
 * @property {Uint8Array<ArrayBuffer>} body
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
  /** @type {Ended | null} */
  end = null;
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Ended) => void}[]} In order. */
  #waiting = [];
  #worker;

  /**
   * @param {string} script Its address.
   * @param {WebAssembly.Module} program
   * @param {Volume} data
   */
  constructor(script, program, data) {
    this.#worker = new Worker(script);
    this.#worker.onmessage = ({ data: { progress, failure, answer } }) => {
      if (progress) this.progress = progress;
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
