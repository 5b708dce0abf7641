/* What a work's previews have dealt, as this tab last saw it, and the runs that change that. */
import * as api from "./api.js";
import { Failure } from "./problems.js";
import { holdState, recallState } from "./tab-store.js";

/** @typedef {import("./types.js").Order} Order */

export class Publication {
  /**
   * It stands in for the work's folder: until a new work is saved, so that a look leaves no file,
   * and for good if the folder may not hold pupils' names.
   * @type {string | undefined}
   */
  state;
  /** @type {string | undefined} */
  stamp;
  /** @type {string | undefined} */
  #shown;
  /** The version that was last seen, or 0. */
  version = 0;
  /** It is never to reach the server's disk. */
  isPrivate = false;

  /** @param {boolean} isSaved */
  constructor(isSaved) {
    this.state = isSaved ? undefined : "";
  }

  /** @param {string | null} name The work's, if it is saved. */
  async keepPrivate(name) {
    this.isPrivate = true;
    this.state = name ? await recallState(name) : "";
  }

  /** @param {string} name Under which the work has just been saved. */
  async saved(name) {
    if (this.isPrivate) await holdState(name, this.state ?? "");
    else this.state = undefined;
  }

  /** @param {string} name Forgets the sheets, and so the names on them. */
  async forget(name) {
    if (this.isPrivate) await holdState(name, (this.state = ""));
  }

  /**
   * @param {Order} order
   * @param {import("./types.js").Outcome} outcome
   */
  async #see({ name = "", version }, { publication, state, stamp, shown }) {
    if (!publication) return;
    this.stamp = stamp;
    this.version = publication.version;
    this.#shown = shown;
    if (this.state === undefined || state === undefined) return;
    this.state = state;
    if (version) await this.saved(name);
  }

  /**
   * A preview, whose puzzles are kept from now on.
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async draft(order, signal) {
    const preview = await api.preview("main", { ...order, keep: true }, signal);
    signal.throwIfAborted();
    await this.#see(order, preview);
    return preview;
  }

  /**
   * Nothing is done if the preview no longer shows what it would start from.
   * @param {import("./types.js").Action} action
   * @param {Order} order
   * @param {boolean} isAsShown It has no flags that make other pages than the preview's.
   */
  async make(action, order, isAsShown) {
    const guard = isAsShown ? { shown: this.#shown } : { stamp: this.stamp };
    const made = await api.make({ ...order, ...guard, action });
    if (made.stale)
      throw new api.Refusal(
        409,
        "this was changed in another tab or program, so nothing was done",
        "the preview now shows it as it is: look it over, and try again",
      );
    if (!made.done) throw new Failure(made.diagnostics);
    await this.#see(order, made);
    return made;
  }
}
