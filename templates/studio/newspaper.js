/* The newspaper screen: one issue in its slot, beside the calendar of the quarter. */
import { Calendar } from "./calendar.js";
import { menuOrLine, segments } from "./controls.js";
import { corrections, isOffered } from "./corrections.js";
import { DayChanges } from "./day-changes.js";
import { addDays, datesOf, dayName, fullDayName, weekdayOf } from "./days.js";
import { button, element, fill, icon, iconButton } from "./dom.js";
import { Editor } from "./editor.js";
import { fold, row } from "./form.js";
import { pagePuzzles } from "./page-puzzles.js";
import { Pages } from "./pages.js";
import { Quarter } from "./quarter.js";
import { isOverruled } from "./sections.js";
import { Tabs } from "./tabs.js";
import { picture } from "./uploads.js";
import { capital, counted } from "./values.js";
import { variantOf } from "./variants.js";
import { daysOff } from "./week.js";
import { Work } from "./work.js";

const UNDRAWN =
  "This issue cannot be shown just as it was made. Its file stays as it is until you redraw it.";

/** @param {string} today Left to itself, the rule for 1 and 2 would change with each day's grid. */
const begin = (today) =>
  Work.begin("daily", "newspaper", {
    start: addDays(today, 7 - weekdayOf(today)),
    "one-two": "black",
  });

/**
 * @param {number} points
 * @param {string} like A length in the user's unit.
 */
function measure(points, like) {
  const rounded = (/** @type {number} */ value, places = 1) => Number(value.toFixed(places));
  if (/(in|")$/.test(like)) return `${rounded(points / 72, 2)} in`;
  if (/pt$/.test(like)) return `${rounded(points)} pt`;
  const tenths = Math.round(points * 10);
  if (/\dp[\d.]*$/.test(like)) return `${Math.floor(tenths / 120)}p${(tenths % 120) / 10}`;
  return `${rounded((points * 25.4) / 72)} mm`;
}

/**
 * @param {Editor} editor
 * @param {Quarter} quarter
 */
function fields(editor, quarter) {
  const { form, start } = editor;
  /** @type {import("./controls.js").Maker} */
  const themeMenu = (binding) =>
    menuOrLine({ ...binding, setting: { ...binding.setting, choices: start.themes } });
  const loss =
    "Every day of this quarter gets another puzzle, including any that you replaced. Undo brings them back.";
  const dealAgain = () =>
    quarter.pin().then(
      () => editor.dealAgain(loss, quarter.dealingFlags),
      () => {},
    );

  return [
    fold(
      "The slot",
      true,
      form.field("title"),
      row(form.field("width"), form.field("height")),
      form.field("answers"),
      form.field("answer-block"),
    ),
    fold(
      "Days",
      true,
      row(form.field("start"), form.field("days")),
      form.field("skip", { control: daysOff }),
    ),
    fold(
      "Puzzles",
      true,
      ...pagePuzzles(editor),
      button([icon("again"), "Deal new puzzles"], dealAgain),
    ),
    fold(
      "Look and files",
      false,
      row(form.field("theme", { control: themeMenu, usual: "modern" }), form.field("language")),
      form.field("logo", { control: picture }),
      form.field("footer"),
      form.field("formats", { control: segments }),
    ),
  ];
}

/**
 * The buttons stay from one day to the next, so that one in use keeps the focus.
 * @param {DayChanges} changes
 * @param {() => string} day
 * @param {() => number} puzzle
 * @param {() => import("./types.js").Issue} issue
 */
function dayButtons(changes, day, puzzle, issue) {
  let isPartial = false;
  const forIssue = [
    button("Another puzzle", () => changes.replace(issue())),
    button("Kind or level…", () => changes.changeKind(issue())),
    button("Swap with a day…", () => changes.swap(issue())),
    button("Remove day", () => changes.remove([day()], issue())),
  ];
  const add = button("", () => changes.add([day()], ...(isPartial ? [puzzle()] : [])));
  const setters = button("A setter's puzzle…", () =>
    changes.useSetters(day(), puzzle(), Boolean(issue())),
  );
  const all = [add, ...forIssue.slice(0, 2), setters, ...forIssue.slice(2)];
  const node = element("div", { class: "buttons", hidden: true }, ...all);
  /** @type {(hasIssue: boolean, wasRemoved: boolean, hasOthers: boolean) => void} */
  const show = (hasIssue, wasRemoved, hasOthers) => {
    isPartial = hasOthers;
    const hadFocus = node.contains(document.activeElement) && add.hidden !== hasIssue;
    for (const each of forIssue) each.hidden = !hasIssue;
    node.hidden = false;
    add.hidden = hasIssue;
    fill(add, wasRemoved ? "Bring this day back" : hasOthers ? "Add this puzzle" : "Add an issue");
    if (hadFocus) (hasIssue ? forIssue[0] : add).focus();
  };
  return { node, show };
}

/** @type {import("./main.js").Mount} */
export async function mount(root, start, [name]) {
  const work = await (name ? Work.open(name) : begin(start.today));
  const editor = new Editor(work, start);
  const quarter = new Quarter(editor);
  const changes = new DayChanges(editor, quarter);
  const offers = corrections(editor, quarter, changes);
  const pages = new Pages((error) => editor.lost(error));
  const tabs = new Tabs(() => showDay(chosen));
  const puzzleTabs = new Tabs(() => draw());
  const calendar = new Calendar(editor.form.setting("levels")?.choices ?? [], showDay);
  const [caption, span] = [element("div"), element("div")];
  const back = iconButton("left", "Previous quarter", () => {
    if (editor.preview && quarter.hasEarlier) quarter.goBack();
  });
  const on = iconButton("right", "Next quarter", () =>
    editor.act("Going on to the next quarter…", () => quarter.goOn()),
  );
  const undrawn = element("p", { class: "help", hidden: true }, UNDRAWN);
  pages.stage.append(undrawn);
  let chosen = "";
  let puzzle = 0;
  const dayIssues = () => quarter.issues.filter(({ date }) => date === chosen);
  const chosenIssue = () => dayIssues().filter((issue) => issue.puzzle === puzzle)[0];
  const buttons = dayButtons(
    changes,
    () => chosen,
    () => puzzle,
    chosenIssue,
  );

  /** The page's puzzles, with any that has left it but is still in this quarter. */
  function offerPuzzles() {
    const { puzzles } = quarter.paper;
    /** @type {[string, string][]} */
    const options = puzzles.map((each, index) => [String(index), each.name ?? "Earlier puzzle"]);
    const isThere = (/** @type {number} */ index) =>
      !puzzles[index].ended || quarter.issues.some((issue) => issue.puzzle === index);
    puzzle = Number(
      puzzleTabs.offer(
        options.filter((_, index) => isThere(index)),
        "Which puzzle",
      )[0],
    );
  }

  /** @param {import("./types.js").Issue} issue */
  async function showPage(issue) {
    const { whole, answer: own } = quarter.pagesOf(issue);
    if (!whole) return;
    const block = quarter.pagesOf({ files: quarter.paper.blocks[issue.date] ?? [] }).whole;
    const answer = own ?? block;
    /** @type {[string, string][]} */
    const parts = [
      ["issue", "Puzzle"],
      ["answer", block ? "Answers" : "Answer"],
    ];
    const [part] = tabs.offer(parts.slice(0, answer ? 2 : 1));
    const file = (part === "answer" && answer) || whole;
    const unit =
      work.value("widths", puzzle + 1) ||
      work.value("width", puzzle + 1) ||
      work.value("widths") ||
      work.value("width");
    const overlay = () => [
      element("span", { class: "measure across" }, element("span", {}, measure(file.width, unit))),
      element("span", { class: "measure down" }, element("span", {}, measure(file.height, unit))),
    ];
    const id = /** @type {string} */ (editor.preview?.id);
    await pages.show({ id, file, name: `The ${part} of ${dayName(issue.date)}`, overlay });
  }

  /** @param {string} day If it is not in the quarter, the first issue's. */
  async function showDay(day) {
    chosen = quarter.holds(day) ? day : (quarter.issues[0]?.date ?? quarter.paper.first);
    calendar.mark(chosen);
    const issue = chosenIssue();
    const wasRemoved = quarter.paper.removed.includes(chosen);
    const facts = issue
      ? [`No. ${issue.number}`, variantOf(issue).name, capital(issue.level)].join(" · ")
      : wasRemoved
        ? "Removed"
        : "No issue";
    fill(caption, element("h2", {}, fullDayName(chosen)), element("p", { class: "help" }, facts));
    buttons.show(Boolean(issue), wasRemoved, dayIssues().length > 0);
    const isDrawn = Boolean(issue && quarter.pagesOf(issue).whole);
    pages.paper.hidden = tabs.node.hidden = !isDrawn;
    undrawn.hidden = !issue || isDrawn;
    if (issue) await showPage(issue);
  }

  function draw() {
    const { first, last } = quarter.paper;
    const days = `${dayName(first, { day: "numeric", month: "short" })} to ${dayName(last, { dateStyle: "medium" })}`;
    fill(
      span,
      element("h2", {}, days),
      element("p", { class: "help" }, counted(datesOf(quarter.issues).length, "issue")),
    );
    back.setAttribute("aria-disabled", String(!quarter.hasEarlier));
    offers.show();
    offerPuzzles();
    calendar.show(quarter, puzzle);
    // The fields show the levels that the week comes to.
    if (!work.isChanging) editor.form.show();
    return showDay(chosen);
  }

  const slot = element(
    "div",
    { class: "slot" },
    element("div", { class: "heading" }, caption, tabs.node),
    pages.stage,
    buttons.node,
  );
  const days = element(
    "div",
    { class: "quarter" },
    element("div", { class: "heading" }, back, span, on),
    puzzleTabs.node,
    calendar.node,
  );
  return editor.mount(root, {
    heading: "Newspaper",
    fields: fields(editor, quarter),
    desk: [offers.node, element("div", { class: "newspaper" }, days, slot)],
    tools: [editor.downloadButton("Download the quarter", () => quarter.zip(), true)],
    async layOut(signal) {
      const preview = await work.preview(signal);
      return {
        ...preview,
        diagnostics: preview.diagnostics.filter((each) => !isOffered(each) && !isOverruled(each)),
      };
    },
    draw,
  });
}
