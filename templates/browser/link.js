/* What stands in for the server: it takes each request to the worker that can answer it, and stores
 * what that changed. The routes and the jobs are the server's own C; see src/web/runner.h. */
import { volumeOf } from "./bundle.js";
import { Drawings } from "./drawings.js";
import { Ended, Helper } from "./helper.js";

/** @typedef {import("./helper.js").Answer} Answer */
/** @typedef {import("./helper.js").Question} Question */
/** @typedef {import("../studio/types.js").Link} StudioLink */

const MOST_PREVIEWS = 4;
const LESS = "ask for less at a time, such as fewer puzzles or a smaller picture";

/** @type {Record<Ended["reason"], [number, string, string | null]>} */
const ENDINGS = {
  overtaken: [410, "this preview has lapsed", "ask for it again"],
  cancelled: [499, "the job was cancelled", null],
  memory: [500, "this needs more memory than the browser gives it, so it was stopped", LESS],
  failed: [500, "the job failed, and nothing was changed", `try again, or ${LESS}`],
};

/** What the program would take from its machine. */
function surroundings() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60000);
  return {
    now: Math.floor(now.getTime() / 1000),
    today: local.toISOString().slice(0, 10),
    country: new Intl.Locale(navigator.language).region ?? "",
  };
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Question}
 */
function questionOf(address, { method = "GET", headers, body }) {
  const [path, query] = address.split("?");
  const request = {
    method,
    path: `/${decodeURIComponent(path)}`,
    query: Object.fromEntries(new URLSearchParams(query)),
    version: new Headers(headers).get("If-Match"),
    ...surroundings(),
  };
  return { request, body: new Blob([/** @type {Blob | string} */ (body ?? "")]) };
}

/** @implements {StudioLink} */
export class Link {
  /** @type {Promise<() => Helper>} */
  #start;
  /** @type {Helper | null} It answers all but the jobs, so those never hold it up. */
  #clerk = null;
  /** @type {Helper | null} Started ahead, for the next job. */
  #spare = null;
  /** @type {Set<Helper>} */
  #running = new Set();
  /** @type {Map<string, Helper>} By id, the one that was used longest ago first. */
  #kept = new Map();
  #drawings;

  /**
   * @param {import("./bundle.js").Bundle} bundle
   * @param {import("./folder.js").Folder} folder
   */
  constructor(bundle, folder) {
    this.bundle = bundle;
    this.keeping = folder;
    this.#drawings = new Drawings(bundle);
    this.#start = Promise.all([bundle.file("worker.js"), bundle.program(), bundle.data()]).then(
      ([script, program, data]) => {
        const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
        return () => new Helper(address, program, data);
      },
    );
  }

  /** @type {StudioLink["send"]} */
  async send(address, options = {}) {
    try {
      const { status, type, version, body } = await this.#answer(
        questionOf(address, options),
        options.signal,
      );
      options.signal?.throwIfAborted();
      const headers = { "Content-Type": type, ...(version && { ETag: `"${version}"` }) };
      return new Response(body, { status, headers });
    } catch (error) {
      options.signal?.throwIfAborted();
      const [status, message, remedy] = ENDINGS[error instanceof Ended ? error.reason : "failed"];
      return new Response(JSON.stringify({ message, remedy }), { status });
    }
  }

  async progress() {
    return [...this.#running].at(-1)?.progress ?? null;
  }

  async cancel() {
    for (const helper of this.#running) helper.stop("cancelled");
  }

  /**
   * @param {Question} question
   * @param {AbortSignal | null} [signal]
   * @returns {Promise<Answer>}
   */
  async #answer(question, signal) {
    const start = await this.#start;
    if (!this.#clerk || this.#clerk.end) this.#clerk = start();
    this.#spare ??= start();
    const answer = await this.#carryOut(this.#clerk, question);
    const { run, ask, drop } = answer.needs ?? {};
    if (drop !== undefined) this.#drop(drop);
    if (run === undefined && ask === undefined) return answer;
    signal?.throwIfAborted();
    if (ask !== undefined) return this.#askKept(ask, question);
    const helper = this.#spare?.end === null ? this.#spare : start();
    this.#spare = null;
    helper.slot = run ?? "";
    return this.#run(helper, question, signal).finally(() => (this.#spare ??= start()));
  }

  /**
   * Asks until no drawing was lacking, and no other tab has got in first with the same files.
   * @param {Helper} helper
   * @param {Question} question
   * @param {boolean} [hasPreview] It then keeps the folder that its pages were made from.
   */
  async #carryOut(helper, question, hasPreview = false) {
    const drawn = helper === this.#clerk ? new Map() : this.#drawings.recent();
    for (;;) {
      const snapshot = hasPreview ? undefined : await this.keeping.snapshot();
      const folder = snapshot && { id: snapshot.id, volume: snapshot.volume };
      const answer = await helper.ask({ ...question, folder, drawings: volumeOf(drawn) });
      if (answer.wishes.length) await this.#drawings.grant(answer.wishes, drawn);
      else if (!snapshot || !answer.changes.length) return answer;
      else if (await this.keeping.change(snapshot, answer.changes)) return answer;
    }
  }

  /**
   * A preview ends the unfinished one of its slot, and if it succeeds, takes the place of the last.
   * @param {Helper} helper
   * @param {Question} question
   * @param {AbortSignal | null} [signal]
   */
  async #run(helper, question, signal) {
    const isRival = (/** @type {Helper} */ other) => helper.slot && other.slot === helper.slot;
    for (const other of this.#running) if (isRival(other)) other.stop("overtaken");
    const giveUp = () => helper.stop("overtaken");
    signal?.addEventListener("abort", giveUp);
    this.#running.add(helper);
    try {
      const request = { ...question.request, worker: helper.id };
      const answer = await this.#carryOut(helper, { ...question, request });
      if (!answer.stays || helper.end) return answer;
      for (const [id, other] of this.#kept) if (isRival(other)) this.#drop(id);
      this.#kept.set(helper.id, helper);
      for (const id of [...this.#kept.keys()].slice(0, -MOST_PREVIEWS)) this.#drop(id);
      return answer;
    } finally {
      signal?.removeEventListener("abort", giveUp);
      this.#running.delete(helper);
      if (!this.#kept.has(helper.id)) giveUp();
    }
  }

  /**
   * @param {string} id
   * @param {Question} question
   */
  #askKept(id, question) {
    const helper = this.#kept.get(id);
    this.#kept.delete(id);
    if (!helper || helper.end) throw new Ended("overtaken");
    this.#kept.set(id, helper);
    return this.#carryOut(helper, question, true);
  }

  /** @param {string} id */
  #drop(id) {
    this.#kept.get(id)?.stop("overtaken");
    this.#kept.delete(id);
  }
}
