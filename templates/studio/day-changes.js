/* What an editor can do to single days of a newspaper. */
import { offers, plainMenu } from "./controls.js";
import { daysFrom, daysInWords, fullDayName } from "./days.js";
import { ask } from "./dialog.js";
import { element } from "./dom.js";
import { row } from "./form.js";
import { wordingOf } from "./labels.js";
import { kindFlags } from "./page-puzzles.js";
import { askForPuzzle } from "./setter.js";
import { itemsOf, listOf } from "./values.js";

/** @typedef {import("./types.js").Issue} Issue */

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 */
function labelledMenu(label, options, value) {
  const menu = plainMenu(label, options, value, () => {});
  return { menu, node: element("label", { class: "field" }, label, menu) };
}

/** @type {(label: string, dates: string[], value?: string) => ReturnType<typeof labelledMenu>} */
const dayMenu = (label, dates, value = dates[0]) =>
  labelledMenu(
    label,
    dates.map((date) => [date, fullDayName(date)]),
    value,
  );

export class DayChanges {
  #editor;
  #quarter;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./quarter.js").Quarter} quarter
   */
  constructor(editor, quarter) {
    this.#editor = editor;
    this.#quarter = quarter;
  }

  /**
   * @param {string} doing
   * @param {Record<string, string | null>} flags
   * @param {Blob | string} [input]
   */
  #correct(doing, flags, input) {
    return this.#editor.act(doing, async () => {
      await this.#quarter.pin();
      await this.#editor.correct(flags, { input });
    });
  }

  /** @param {Issue} issue */
  replace({ date, puzzle }) {
    return this.#correct(`Replacing the puzzle of ${daysInWords([date])}…`, {
      replace: date,
      ...this.#quarter.naming(puzzle),
    });
  }

  /** @param {Issue} issue */
  async changeKind(issue) {
    const menus = /** @type {const} */ (["variant", "level", "size"]).map((key) => {
      const setting = /** @type {import("./types.js").Setting} */ (this.#editor.form.setting(key));
      const wording = wordingOf("daily", key);
      return { key, ...labelledMenu(wording.label, offers({ setting, wording }), `${issue[key]}`) };
    });
    const pictures = Object.entries(wordingOf("daily", "pattern").choices ?? {});
    const picture = labelledMenu("Givens in a picture", [["", "None"], ...pictures], "");
    const title = `Another kind or level for ${daysInWords([issue.date])}`;
    const effect = "This day gets a new puzzle. Every other day keeps its own.";
    if (
      !(await ask(
        title,
        [row(...menus.map(({ node }) => node)), picture.node, effect],
        ["Deal it"],
      ))
    )
      return;
    const kind = Object.fromEntries(menus.map(({ key, menu }) => [key, menu.value]));
    await this.#correct("Dealing a new puzzle…", {
      replace: issue.date,
      ...this.#quarter.naming(issue.puzzle),
      ...kind,
      ...(picture.menu.value && { pattern: picture.menu.value }),
    });
  }

  /**
   * @param {string} date
   * @param {number} puzzle
   * @param {boolean} hasIssue
   */
  async useSetters(date, puzzle, hasIssue) {
    const input = await askForPuzzle(`A setter's puzzle for ${daysInWords([date])}`);
    const flags = {
      [hasIssue ? "replace" : "add"]: date,
      with: "-",
      ...this.#quarter.naming(puzzle),
    };
    if (input) await this.#correct("Checking the puzzle…", flags, input);
  }

  /** @param {Issue} issue */
  async swap({ date, puzzle }) {
    const others = this.#quarter.paper.places
      .filter((each) => each.puzzle === puzzle && each.date !== date)
      .map((each) => each.date);
    const next = others.find((day) => day > date) ?? others.at(-1);
    const { node, menu } = dayMenu("Swap with", others, next);
    const effect = "The two days change puzzles, and keep their numbers.";
    if (await ask(`Swap the puzzle of ${daysInWords([date])}`, [node, effect], ["Swap"]))
      await this.#correct("Swapping the puzzles…", {
        swap: `${date},${menu.value}`,
        ...this.#quarter.naming(puzzle),
      });
  }

  /**
   * @param {string[]} dates
   * @param {Issue} [issue] The one in view, which may go alone.
   */
  async remove(dates, issue) {
    const hasOthers = this.#quarter.issues.some(
      (each) => each.date === issue?.date && each !== issue,
    );
    const naming = issue && hasOthers ? this.#quarter.naming(issue.puzzle) : {};
    const alone = naming.puzzle && `Remove only ${naming.puzzle}`;
    const keep = element("input", { type: "checkbox" });
    const tick = element("label", { class: "field tick" }, keep, "Later issues keep their numbers");
    const effect = "The next issue then carries the answer to the one before.";
    const answers = alone ? ["Remove the whole day", alone] : ["Remove"];
    const answer = await ask(`Remove ${daysInWords(dates)}?`, [effect, tick], answers);
    if (!answer) return;
    await this.#correct(`Removing ${daysInWords(dates)}…`, {
      remove: dates.join(","),
      ...(answer === alone && naming),
      ...(keep.checked && { "keep-numbers": "yes" }),
    });
  }

  /**
   * @param {string[]} dates
   * @param {...number} puzzles If not all.
   */
  add(dates, ...puzzles) {
    return this.#correct(`Adding ${daysInWords(dates)}…`, {
      add: dates.join(","),
      ...this.#quarter.naming(...puzzles),
    });
  }

  /** @param {string[]} dates */
  skip(dates) {
    const { work } = this.#editor;
    return work.change({ set: "skip", value: listOf([...itemsOf(work.value("skip")), ...dates]) });
  }

  /** @param {string[]} dates Their puzzles are not of the kinds that the fields now give them. */
  async dealAgain(dates) {
    const { node, menu } = dayMenu("Starting with", dates);
    const effect = "They get new puzzles, as the fields now say. Every other day keeps its own.";
    if (!(await ask("Deal these days again?", [effect, node], ["Deal again"]))) return;
    const unlike = this.#quarter.paper.places.filter(
      (each) => each.unlike && dates.includes(each.date) && each.date >= menu.value,
    );
    for (const puzzle of new Set(unlike.map((each) => each.puzzle))) {
      const naming = this.#quarter.naming(puzzle);
      await this.#correct("Dealing new puzzles…", {
        replace: unlike.flatMap((each) => (each.puzzle === puzzle ? each.date : [])).join(","),
        ...naming,
        ...kindFlags(
          this.#editor,
          this.#editor.work.draft.outline.sections.length ? puzzle + 1 : 0,
        ),
      });
    }
  }

  /** @param {string[]} dates They have another look than the fields now give. */
  async redraw(dates) {
    const { node, menu } = dayMenu("Starting with", dates);
    const effect =
      "All issues from that day on, in later quarters too, keep their puzzles and numbers, and take the look that the fields now give.";
    if (!(await ask("Redraw these issues?", [effect, node], ["Redraw"]))) return;
    const { places } = this.#quarter.paper;
    const days = String(daysFrom(menu.value, places[places.length - 1].date).length);
    await this.#correct("Redrawing the issues…", { redraw: "yes", start: menu.value, days });
  }
}
