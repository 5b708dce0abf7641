/* The run of days that a newspaper's settings give: its issues, its downloads, and moving on. */
import * as api from "./api.js";
import { addDays, datesOf, daysFrom, daysInWords } from "./days.js";
import { fileOf } from "./pages.js";

/** @typedef {import("./types.js").Issue} Issue */

export class Quarter {
  #editor;

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** All that the newspaper holds, in this quarter or another. There must be a preview. */
  get paper() {
    return /** @type {import("./types.js").Paper} */ (this.#editor.preview?.publication);
  }

  get issues() {
    return this.paper.places.filter(({ date }) => this.holds(date));
  }

  /** @returns {Record<string, string>} Dealing afresh would have to reach the later quarters too. */
  get dealingFlags() {
    const { first, last, places } = this.paper;
    return places.some(({ date }) => date > last)
      ? { replace: `${first}..${last}`, ...this.naming(...this.issues.map(({ puzzle }) => puzzle)) }
      : { fresh: "yes" };
  }

  /**
   * The flag that narrows a correction to these puzzles of the page.
   * @param {...number} puzzles
   * @returns {Record<string, string>}
   */
  naming(...puzzles) {
    const names = [...new Set(puzzles)].flatMap((index) => this.paper.puzzles[index].name ?? []);
    return names.length ? { puzzle: names.join(",") } : {};
  }

  get hasEarlier() {
    return this.paper.places[0]?.date < this.paper.first;
  }

  /**
   * The pages of an issue that the preview has. It has none if the issue cannot be drawn just as it
   * was made, as after an upgrade.
   * @param {{files: string[]}} issue Or a block of answers.
   */
  pagesOf({ files }) {
    const preview = /** @type {import("./types.js").Preview} */ (this.#editor.preview);
    const drawn = files.flatMap((name) =>
      name.startsWith("parts/") ? [] : (fileOf(preview, name) ?? []),
    );
    const isAnswer = (/** @type {{name: string}} */ { name }) => /-answer\.\w+$/.test(name);
    return { whole: drawn.find((file) => !isAnswer(file)), answer: drawn.find(isAnswer) };
  }

  /** @param {string} day */
  holds(day) {
    return day >= this.paper.first && day <= this.paper.last;
  }

  /** With no first day, the settings would mean the next quarter as soon as this one was fixed. */
  async pin() {
    const { work } = this.#editor;
    await this.#editor.current();
    if (!work.value("start")) await work.change({ set: "start", value: this.paper.first });
  }

  /** @param {string[]} names Of files that have been written. */
  #zip(names) {
    return api.zip([...new Set(names)].map((name) => `out/${this.#editor.work.name}/${name}`));
  }

  /**
   * A download clears the list of corrections, and a zip file does not say these.
   * @param {{date: string}[]} withdrawn
   * @param {{date: string}[]} others Changed issues that it has from other quarters.
   */
  #remind(withdrawn, others) {
    const words = [
      withdrawn.length > 0 && `Tell the paper to drop ${daysInWords(datesOf(withdrawn))}.`,
      others.length > 0 && `The zip file also has ${daysInWords(datesOf(others))}, corrected.`,
    ].filter(Boolean);
    if (words.length) this.#editor.remind(words.join(" "));
  }

  /** It also holds what a correction has changed in other quarters, which is then sent too. */
  async zip() {
    await this.pin();
    const { files } = await this.#editor.current();
    const { first, last, sendAgain, withdraw } = this.paper;
    const names = [...files, ...sendAgain]
      .map(({ name }) => name)
      .concat(
        this.issues.flatMap((issue) => [...issue.files, ...(this.paper.blocks[issue.date] ?? [])]),
      );
    await this.#editor.make("print");
    const content = await this.#zip(names.filter((name) => name !== "puzzles.jsonl"));
    this.#remind(
      withdraw,
      sendAgain.filter(({ date }) => !this.holds(date)),
    );
    return { name: `${first} to ${last}.zip`, content };
  }

  /** Brings the files that were downloaded up to date, and fixes no issue that is still a draft. */
  async settle() {
    await this.pin();
    await this.#editor.current();
    const { places } = this.paper;
    const fixed = places.some(({ draft }) => draft) && places.find(({ draft }) => !draft);
    await this.#editor.make("print", fixed ? { start: fixed.date, days: "1" } : undefined);
  }

  async zipChanged() {
    const { sendAgain, withdraw } = this.paper;
    await this.settle();
    const content = await this.#zip([...sendAgain.map(({ name }) => name), "index.csv"]);
    this.#remind(withdraw, []);
    return { name: `changes from ${sendAgain[0].date}.zip`, content };
  }

  /** The next one's numbers and first answer follow from this one, so it is fixed first. */
  async goOn() {
    await this.pin();
    await this.#editor.make("approve");
    await this.#editor.work.change({ set: "start", value: addDays(this.paper.last, 1) });
  }

  goBack() {
    const { first, last, places } = this.paper;
    const day = addDays(first, -daysFrom(first, last).length);
    const value = day < places[0].date ? places[0].date : day;
    return this.#editor.work.change({ set: "start", value });
  }
}
