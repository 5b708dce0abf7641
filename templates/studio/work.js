/* One file of settings while it is open: its draft, the changes on their way to it, and saving. */
import * as api from "./api.js";
import { ask } from "./dialog.js";
import { isRefusal } from "./problems.js";
import { Publication } from "./publication.js";

/** @typedef {import("./types.js").Change} Change */
/** @typedef {import("./types.js").Draft} Draft */

const TYPING_PAUSE = 250;

/**
 * It sends "draft" when the draft has changed, and "saving" when there is news of that.
 */
export class Work extends EventTarget {
  /** @type {Change[]} */
  #waiting = [];
  #editing = 0;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** The text that needs no saving. A new work has one too, so that a look leaves no file. */
  #kept;
  /** @type {unknown} Why the last change or save failed. */
  trouble = null;
  /** A class list that goes with each order, since the studio may not store it. */
  heldClass = "";
  /**
   * Brings back what a version does not keep, before anything is laid out again.
   * @type {((places: import("./types.js").Place[], draft: Draft) => Promise<void>) | undefined}
   */
  onGoingBack;

  /**
   * @param {string} name Until it is first saved, the name to save it under if that is free.
   * @param {Draft} draft
   * @param {string | null} version Null until it is first saved.
   */
  constructor(name, draft, version) {
    super();
    this.name = name;
    this.draft = draft;
    this.version = version;
    this.publication = new Publication(Boolean(version));
    this.job = draft.outline.job;
    this.#kept = draft.text;
  }

  /** @param {string} name */
  static async open(name) {
    const work = await api.work(name);
    return new Work(name, work, work.version);
  }

  /**
   * @param {string} template
   * @param {string} stem For its name.
   * @param {Record<string, string | null>} values In place of the template's.
   */
  static async begin(template, stem, values) {
    const { text } = await api.template(template);
    const changes = Object.entries(values).map(([set, value]) => ({ set, value }));
    return new Work(stem, await api.edit(text, changes), null);
  }

  /**
   * @param {string} key
   * @param {number} [section]
   */
  value(key, section = 0) {
    const { outline } = this.draft;
    return (section ? outline.sections[section - 1] : outline)?.keys[key]?.value ?? "";
  }

  /** The fields are ahead of the draft. */
  get isChanging() {
    return this.#waiting.length + this.#editing > 0;
  }

  get isUnsaved() {
    return this.isChanging || this.draft.text !== this.#kept;
  }

  /**
   * @param {Record<string, string | null>} [flags]
   * @returns {import("./types.js").Order}
   */
  order(flags) {
    const { job, name, version, draft, heldClass, publication } = this;
    const order = { job, name, version, text: draft.text, state: publication.state, flags };
    return heldClass ? { ...order, flags: { names: "-", ...flags }, input: heldClass } : order;
  }

  /**
   * Lays it out as it is saved. The puzzles that this deals are kept.
   * @param {AbortSignal} signal
   */
  async preview(signal) {
    await this.#turn;
    signal.throwIfAborted();
    return this.publication.draft(this.order(), signal).catch(async (error) => {
      if (!isRefusal(error, 412)) throw error;
      await this.#inTurn(() => this.#reconcile());
      signal.throwIfAborted();
      return this.publication.draft(this.order(), signal);
    });
  }

  /** @param {Change} change It waits for a pause in the typing. */
  type(change) {
    this.#waiting.push(change);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.change(), TYPING_PAUSE);
    this.#tell("saving");
  }

  /**
   * Also sends what has been typed. A failure is left in `trouble`.
   * @param {...Change} changes
   */
  change(...changes) {
    this.#waiting.push(...changes);
    return this.#inTurn(() => this.#edit().then(() => this.#store(false))).catch(() => {});
  }

  /** @param {string} text The whole file. */
  rewrite(text) {
    return this.#inTurn(async () => {
      this.#take(await api.edit(text, []));
      await this.#store(false);
    }).catch(() => {});
  }

  /** @param {boolean} always Even if it is new and untouched. */
  save(always) {
    return this.#inTurn(() => this.#edit().then(() => this.#store(always)));
  }

  /**
   * Changes its publication. No edit comes between the preview and this.
   * @param {import("./types.js").Action} action
   * @param {Record<string, string | null>} [flags]
   * @param {{input?: Blob | string, changes?: Change[]}} [also] The changes are made in the same
   *   step, so that one Undo takes back both.
   */
  make(action, flags, { input, changes } = {}) {
    const done = this.#turn.then(async () => {
      const { text } = changes ? await api.edit(this.draft.text, changes) : this.draft;
      const order = { ...this.order(flags), text, ...(input && { input }) };
      const { work, diagnostics, publication } = await this.publication.make(action, order, !flags);
      try {
        if (publication && (flags?.undo || flags?.restore))
          await this.onGoingBack?.(publication.places, work ?? this.draft);
      } finally {
        if (work) this.#adopt(work);
      }
      return diagnostics;
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  /** @param {string} file One of its output folder's. */
  async output(file) {
    return (await api.read(`out/${this.name}/${file}`)).content;
  }

  /** Asks the user what to do if the file has been changed elsewhere, and shows other puzzles. */
  lookForChanges() {
    return this.#inTurn(async () => {
      if (this.version) await this.#reconcile();
    }).catch(() => {});
  }

  /** @param {"draft" | "saving"} news */
  #tell(news) {
    this.dispatchEvent(new Event(news));
  }

  /** @param {Draft} draft */
  #take(draft) {
    this.draft = draft;
    this.#tell("draft");
  }

  /** @param {Draft & {version: string}} stored */
  #adopt(stored) {
    this.version = stored.version;
    this.#kept = stored.text;
    this.#take(stored);
  }

  /**
   * Each step starts from the text and the version that the one before it left.
   * @param {() => Promise<void>} step
   */
  #inTurn(step) {
    const done = this.#turn.then(step);
    this.#turn = done
      .then(
        () => (this.trouble = null),
        (error) => (this.trouble = error),
      )
      .then(() => this.#tell("saving"));
    return done;
  }

  async #edit() {
    clearTimeout(this.#timer);
    const changes = this.#waiting.splice(0);
    if (!changes.length) return;
    this.#editing++;
    const draft = await api
      .edit(this.draft.text, changes)
      .catch((error) => {
        if (isRefusal(error, 0, 503)) this.#waiting.unshift(...changes);
        throw error;
      })
      .finally(() => this.#editing--);
    this.#take(draft);
  }

  /** @param {boolean} always */
  async #store(always) {
    const { text } = this.draft;
    if (text === this.#kept && (this.version || !always)) return;
    if (!this.version) return this.#create(this.name);
    try {
      this.version = await api.store(`${this.name}.kropki`, text, this.version);
      this.#kept = text;
    } catch (error) {
      if (!isRefusal(error, 412)) throw error;
      await this.#reconcile();
    }
  }

  /**
   * @param {string} name
   * @param {string} [from] The work whose publication it starts with.
   */
  async #create(name, from) {
    const { publication } = this;
    const state = publication.isPrivate ? undefined : publication.state;
    const created = await api.createWork({ name, text: this.draft.text, state, from });
    this.name = created.name;
    await publication.saved(created.name);
    this.#adopt(created);
  }

  /** @param {import("./types.js").Work} theirs What they have dealt or replaced is left out. */
  async #keepAsCopy(theirs) {
    const { stamp, version } = this.publication;
    const { text } = this.draft;
    await this.#create(`${this.name}-copy`, this.name);
    if (!stamp || stamp === theirs.stamp) return;
    const order = this.order({ restore: String(version) });
    const { work } = await api.make({ ...order, action: "correct" });
    if (work) this.version = await api.store(`${this.name}.kropki`, text, work.version);
  }

  async #reconcile() {
    const theirs = await api.work(this.name).catch((error) => {
      if (!isRefusal(error, 404)) throw error;
    });
    if (!theirs) {
      // It has been removed, so there is nothing to overwrite, and no folder.
      this.version = null;
      this.publication.state ??= "";
      return this.#store(false);
    }
    if (theirs.version === this.version) {
      const { stamp } = this.publication;
      if (stamp && stamp !== theirs.stamp) this.#tell("draft");
      return;
    }
    const choice = await askWhichToKeep(this.name);
    if (choice === "both") return this.#keepAsCopy(theirs);
    if (choice === "theirs") {
      this.#waiting = [];
      return this.#adopt(theirs);
    }
    this.version = theirs.version;
    this.#kept = theirs.text;
    await this.#store(true);
    this.#tell("draft");
  }
}

/**
 * Escape keeps both, since that alone loses nothing.
 * @param {string} name
 */
async function askWhichToKeep(name) {
  const [both, theirs, mine] = ["Keep mine as a copy", "Take theirs", "Overwrite theirs"];
  const words = `${name}.kropki was changed in another tab or program while it was open here.`;
  const answer = await ask("Which one do you want?", [words], [both, theirs, mine], null);
  return answer === theirs ? "theirs" : answer === mine ? "mine" : "both";
}
