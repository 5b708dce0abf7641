/* What stands in for the server: it takes each request to the worker that can answer it, and stores
 * what that changed. The routes and the jobs are the server's own C; see src/web/runner.h. */
import { Drawings } from "./drawings.js";
import { Ended, Helper } from "./helper.js";
import { Supply } from "./supply.js";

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
    country: /-([A-Z]{2})\b/.exec(navigator.language)?.[1] ?? "",
  };
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<Question>}
 */
async function questionOf(address, { method = "GET", headers, body }) {
  const [path, query] = address.split("?");
  const request = {
    method,
    path: `/${decodeURIComponent(path)}`,
    query: Object.fromEntries(new URLSearchParams(query)),
    version: new Headers(headers).get("If-Match"),
    ...surroundings(),
  };
  return { request, body: new Uint8Array(await new Response(body).arrayBuffer()) };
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
  #supply = new Supply();

  /**
   * @param {import("./bundle.js").Bundle} bundle
   * @param {import("./folder.js").Folder} folder
   */
  constructor(bundle, folder) {
    this.bundle = bundle;
    this.keeping = folder;
    this.#drawings = new Drawings(bundle);
    this.#start = Promise.all([bundle.bytes("worker.js"), bundle.program(), bundle.data()]).then(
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
        await questionOf(address, options),
        options.signal,
      );
      options.signal?.throwIfAborted();
      const headers = { "Content-Type": type, ...(version && { ETag: `"${version}"` }) };
      return new Response(body, { status, headers });
    } catch (error) {
      options.signal?.throwIfAborted();
      if (!(error instanceof Ended)) console.error(error);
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
   * Asks until it lacked no file or drawing, and no other tab has got in first with the same files.
   * @param {Helper} helper
   * @param {Question} question
   */
  async #tryUntilDone(helper, question) {
    const drawings = helper === this.#clerk ? [] : this.#drawings.recent();
    const needed = new Set();
    for (;;) {
      // A preview keeps the folder that its pages were made from.
      const files = this.#kept.has(helper.id) ? null : await this.keeping.snapshot();
      const folder =
        files && files !== helper.files ? this.#supply.parcels(files, needed) : undefined;
      const answer = await helper.ask({ ...question, folder, drawings });
      const { changes, opened, lacked, wishes } = answer;
      helper.files = changes.length || lacked.length || answer.stays ? null : files;
      this.#supply.noteUse([...changes.map(([path]) => path), ...opened]);
      for (const path of opened) needed.add(path);
      if (!files && lacked.length) throw new Ended("overtaken");
      if (wishes.length) await this.#drawings.grant(wishes, drawings);
      if (wishes.length || lacked.length) continue;
      if (!files || !changes.length || (await this.keeping.change(files, changes))) return answer;
    }
  }

  /** @type {(helper: Helper, question: Question) => Promise<Answer>} */
  #carryOut(helper, question) {
    const done = helper.turn.then(() => this.#tryUntilDone(helper, question));
    helper.turn = done.catch(() => {});
    return done;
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
    return this.#carryOut(helper, question);
  }

  /** @param {string} id */
  #drop(id) {
    this.#kept.get(id)?.stop("overtaken");
    this.#kept.delete(id);
  }
}
