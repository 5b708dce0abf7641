/* What the worksheet, book and newspaper screens share: fields at the side, paper on the desk, and
 * a preview that follows each change. */
import * as api from "./api.js";
import { ask, tell } from "./dialog.js";
import { announce, button, byId, download, element, fill, icon, newId } from "./dom.js";
import { Form, fold, unfold } from "./form.js";
import { historyTools } from "./history.js";
import { playButton } from "./play-page.js";
import { Failure, isError, isRefusal, problem } from "./problems.js";
import { Doing } from "./doing.js";
import { counted, newSeed, safeName } from "./values.js";

/** @typedef {import("./types.js").Preview} Preview */
/** @typedef {import("./dom.js").Child} Child */

/**
 * What a screen brings.
 * @typedef {object} Parts
 * @property {string} heading
 * @property {Child[]} fields Those that matter. The rest are added.
 * @property {Child[]} desk
 * @property {Child[]} tools For the bar.
 * @property {(signal: AbortSignal) => Promise<Preview>} [layOut] If one plain preview will not do.
 * @property {(preview: Preview) => Promise<unknown>} draw
 * @property {(signal: AbortSignal) => unknown} [afterwards] Work that can wait for the preview.
 */

const CANCELLED = 499;

export class Editor {
  /** @type {Preview | null} The last good one. */
  preview = null;
  /** @type {Failure | null} Why the draft has no preview. */
  #failure = null;
  /** The text of the last good preview. */
  #goodText = "";
  #history = historyTools(this);
  #open = new AbortController();
  #latest = new AbortController();
  #drawn = Promise.resolve();
  #isActing = false;
  #problemsVisited = 0;
  /** @type {Parts | null} */
  #parts = null;
  #strays = element("div", { class: "problems" });
  #trouble = element("div", { class: "problems", role: "alert" });
  /** The warnings of the last correction, which no preview repeats. */
  #aftermath = element("div", { class: "problems", role: "status" });
  #doing = new Doing();
  #outcome = element("div", { class: "outcome" });
  #saved = element("span", { class: "help saved" });
  #panel = element("section", { class: "panel", "aria-label": "Settings" });
  #desk = element("section", { class: "desk", "aria-label": "Preview", "aria-busy": "true" });
  #source = element("textarea", { class: "source", rows: 14, spellcheck: "false", id: newId() });

  /**
   * @param {import("./work.js").Work} work
   * @param {import("./types.js").Start} start
   */
  constructor(work, start) {
    this.work = work;
    this.start = start;
    this.form = new Form(work, start.settings);
  }

  /**
   * @param {HTMLElement} root
   * @param {Parts} parts
   * @returns {() => Promise<void>} Tidies up.
   */
  mount(root, parts) {
    this.#parts = parts;
    const online = fold("Playing online", false, playButton(this), this.form.field("qr-url"));
    const rest = fold("More settings", false, ...this.form.rest(), this.#sourceField());
    fill(this.#panel, ...parts.fields, online, rest);
    const notices = element(
      "div",
      { class: "notices" },
      this.#trouble,
      this.#strays,
      this.#aftermath,
    );
    fill(this.#desk, this.#outcome, notices, ...parts.desk, this.#doing.node);
    const heading = element("h1", { class: "unseen" }, parts.heading);
    fill(root, element("div", { class: "editor" }, heading, this.#panel, this.#desk));
    fill(byId("tools"), this.#saved, ...this.#history.buttons, ...parts.tools);
    this.#listen();
    this.#showSaving();
    this.#follow();
    return () => this.#close();
  }

  /** The way to mend what no field can, such as a misspelt key. */
  #sourceField() {
    this.#source.addEventListener("change", () => this.work.rewrite(this.#source.value));
    const label = element("label", { for: this.#source.id }, "All the settings, as they are saved");
    return element("div", { class: "field" }, label, this.#source);
  }

  #listen() {
    const { work } = this;
    const options = { signal: this.#open.signal };
    work.addEventListener("draft", () => this.#follow(), options);
    work.addEventListener("saving", () => this.#showSaving(), options);
    addEventListener("focus", () => work.lookForChanges(), options);
    const keep = () => {
      this.#source.blur();
      work.change();
    };
    document.addEventListener("visibilitychange", keep, options);
    const warn = (/** @type {Event} */ event) => {
      keep();
      if (work.isUnsaved) event.preventDefault();
    };
    addEventListener("beforeunload", warn, options);
    const join = (/** @type {Event} */ event) => {
      this.#source.blur();
      /** @type {CustomEvent} */ (event).detail.push(work.save(true));
    };
    addEventListener("saving-all", join, options);
    addEventListener("pagehide", () => this.#drop(), options);
  }

  #follow() {
    if (!this.work.isChanging) this.form.show();
    this.#source.value = this.work.draft.text;
    this.refresh();
  }

  #showSaving() {
    const { work } = this;
    const kept = {
      local: `Saved as ${work.name}.kropki`,
      shared: "Kept for this visit",
      file: api.link.keeping?.trouble ? "Only in this tab" : "Kept in this browser",
    }[this.start.form];
    const unsaved = work.trouble ? "Not saved" : "Saving…";
    fill(this.#saved, work.isUnsaved ? unsaved : work.version && kept);
    fill(this.#trouble, Boolean(work.trouble) && problem(work.trouble));
    if (work.version && location.hash.startsWith(`#/${work.job}`))
      history.replaceState(null, "", `#/${work.job}/${encodeURIComponent(work.name)}`);
  }

  /** Lays the draft out again, and gives up on any earlier try. */
  refresh() {
    this.#latest.abort();
    if (this.#open.signal.aborted) return this.#drawn;
    const { signal } = (this.#latest = new AbortController());
    this.#desk.setAttribute("aria-busy", "true");
    if (!this.#isActing) this.#doing.begin("Laying out the pages…");
    this.#drawn = this.#layOut(signal).catch((error) => {
      if (signal.aborted) return;
      this.#failure = error;
      fill(this.#strays, !isRefusal(error, CANCELLED) && problem(error));
      this.#showOutcome(this.#tryAgain());
    });
    return this.#drawn;
  }

  #tryAgain() {
    return button("Try again", () => this.refresh(), { class: "link" });
  }

  /** @param {AbortSignal} signal */
  async #layOut(signal) {
    const { work } = this;
    const { layOut, draw, afterwards } = /** @type {Parts} */ (this.#parts);
    const { text } = work.draft;
    const preview = await (layOut?.(signal) ?? work.preview(signal));
    signal.throwIfAborted();
    this.#problemsVisited = 0;
    const failed = !preview.id || preview.diagnostics.some(isError);
    this.#failure = failed ? new Failure(preview.diagnostics) : null;
    fill(this.#strays, ...this.form.showProblems(preview.diagnostics));
    // An empty desk would look as if the work were lost.
    const cause = this.#panel.querySelector(".problem.error p");
    if (!this.preview && cause)
      this.#strays.append(element("p", { class: "offer" }, cause.textContent));
    if (!failed) {
      this.#goodText = text;
      await draw((this.preview = preview));
      signal.throwIfAborted();
    }
    const found = this.#panel.querySelectorAll(failed ? ".problem.error" : ".problem").length;
    const words = failed ? "Go to the problem" : `Show ${counted(found, "warning")}`;
    const isInFile =
      failed && preview.diagnostics.some((each) => isError(each) && each.origin.line);
    const link = button(words, () => this.#goToProblem(), { class: "link" });
    this.#showOutcome((found > 0 || isInFile) && link);
    afterwards?.(signal);
  }

  /** @param {Child} remedy */
  #showOutcome(remedy) {
    const stale = this.preview ? "This preview is out of date." : "There is no preview yet.";
    this.#desk.setAttribute("aria-busy", String(this.#isActing));
    this.#desk.classList.toggle("stale", Boolean(this.#failure));
    fill(this.#outcome, this.#failure && stale, remedy);
    this.#history.show();
    if (this.#isActing) return;
    this.#doing.end();
    const reason = this.#panel.querySelector(".problem.error") ?? this.#strays;
    announce(this.#failure ? `${reason.textContent} ${stale}` : "The preview is up to date.");
  }

  #goToProblem() {
    const all = this.#panel.querySelectorAll(this.#failure ? ".problem.error" : ".problem");
    const found = all[this.#problemsVisited++ % all.length] ?? this.#source;
    if (!(found instanceof HTMLElement)) return;
    unfold(found);
    const input = found.closest(".field")?.querySelector("input, select, textarea, button");
    if (!input) found.tabIndex = -1;
    (input instanceof HTMLElement ? input : found).focus();
    found.scrollIntoView({ block: "center" });
  }

  /** @param {unknown} error Why a page of the preview could not be had. */
  lost(error) {
    if (!isRefusal(error, 410)) fill(this.#strays, problem(error));
    else if (!this.#failure && this.#desk.getAttribute("aria-busy") === "false") this.refresh();
  }

  /** The preview of the draft with all that has been typed. It throws if there can be none. */
  async current() {
    await this.work.save(false);
    for (let seen; seen !== this.#drawn;) await (seen = this.#drawn);
    if (this.#failure) throw this.#failure;
    return /** @type {Preview} */ (this.preview);
  }

  /** @param {string} name One of the current preview's files. */
  async previewFile(name) {
    const get = async () =>
      api.previewFile(/** @type {string} */ ((await this.current()).id), name);
    return get().catch((error) => {
      if (!isRefusal(error, 410)) throw error;
      return this.refresh().then(get);
    });
  }

  /** The draft has changes that cannot be laid out. */
  get hasBadChanges() {
    return Boolean(this.#failure && this.preview) && this.work.draft.text !== this.#goodText;
  }

  /** Goes back to the settings of the last good preview, and says whether there was need to. */
  async dropBadChanges() {
    await this.current().catch(() => {});
    if (!this.hasBadChanges) return false;
    await this.work.rewrite(this.#goodText);
    return true;
  }

  /** @type {import("./work.js").Work["make"]} Once the work is saved and the preview is of it. */
  async make(action, flags, also) {
    await this.work.save(true);
    await this.current();
    return this.work.make(action, flags, also);
  }

  /**
   * @param {Record<string, string | null>} flags
   * @param {Parameters<import("./work.js").Work["make"]>[2]} [also]
   */
  async correct(flags, also) {
    const warnings = (await this.make("correct", flags, also)).filter(
      ({ severity, message, tag, origin }) =>
        severity === "warning" &&
        !tag &&
        !origin.file?.endsWith(".kropki") &&
        !this.preview?.diagnostics.some((each) => each.message === message),
    );
    const isNews = !flags.undo && !flags.restore;
    if (isNews) fill(this.#aftermath, ...warnings.map((warning) => this.form.notice(warning)));
  }

  /** @param {string} message It stays on the desk until the next action. */
  remind(message) {
    fill(
      this.#aftermath,
      element("div", { class: "problem offer news" }, element("p", {}, message)),
    );
  }

  /**
   * Asks first if the puzzles may have been handed out.
   * @param {string} loss
   * @param {Record<string, string>} flags For a job that a new seed alone would not move.
   */
  async dealAgain(loss, flags = {}) {
    const isOut = this.preview?.publication?.history.some(({ printed }) => printed);
    if (isOut && !(await ask("Deal new puzzles?", [loss], ["Deal new puzzles"]))) return;
    const changes = [{ set: "seed", value: newSeed() }];
    await this.act("Dealing new puzzles…", () => this.correct(flags, { changes }));
  }

  /**
   * Does something slow that the user asked for. One at a time, since they write the same folder.
   * @param {string} doing
   * @param {() => Promise<unknown>} action
   */
  async act(doing, action) {
    if (this.#isActing) return;
    this.#isActing = true;
    this.#desk.setAttribute("aria-busy", "true");
    byId("tools").classList.add("waiting");
    fill(this.#aftermath);
    this.#doing.begin(doing);
    announce(doing);
    try {
      await action();
    } catch (error) {
      if (isRefusal(error, CANCELLED)) announce("Cancelled.");
      else if (error === this.#failure && this.#panel.querySelector(".problem.error"))
        this.#goToProblem();
      else if (isRefusal(error, 412)) await this.work.lookForChanges();
      else if (error instanceof Failure && error.diagnostic)
        tell(error, this.form.notice(error.diagnostic));
      else tell(error);
    }
    this.#isActing = false;
    byId("tools").classList.remove("waiting");
    // A preview that was cancelled is not begun again unasked.
    if (isRefusal(this.#failure, CANCELLED)) this.#showOutcome(this.#tryAgain());
    else await this.refresh();
  }

  /**
   * @param {Child} label
   * @param {() => Promise<{content: Blob, name: string}>} get The name follows the work's title.
   * @param {boolean} [isPrimary]
   */
  downloadButton(label, get, isPrimary) {
    const action = () => this.download(get);
    return button([icon("download"), label], action, {
      class: isPrimary ? "button primary" : "button",
    });
  }

  /** @param {() => Promise<{content: Blob, name: string}>} get */
  download(get) {
    return this.act("Making your files…", async () => {
      await this.current();
      const { content, name } = await get();
      download(content, this.fileName(name));
    });
  }

  /** @param {string} name The work's title goes before it. */
  fileName(name) {
    // The volumes and editions of a book share its title.
    const isSequel = this.work.value("follows") || this.work.value("edition-of");
    const title = isSequel ? "" : safeName(this.work.value("title"));
    return `${title || this.work.name} - ${name}`;
  }

  #drop() {
    if (this.preview?.id) api.dropPreview(this.preview.id).catch(() => {});
  }

  async #close() {
    this.#source.blur();
    this.#open.abort();
    this.#doing.end();
    this.#latest.abort();
    this.#drop();
    await this.work.save(false).catch(async (error) => {
      const title = "Your last changes are not saved";
      if (await ask(title, [problem(error)], ["Download them"], "Lose them"))
        download(new Blob([this.work.draft.text]), `${this.work.name}.kropki`);
    });
  }
}
