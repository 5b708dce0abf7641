/* An issue that has been downloaded stays as it is, whatever the fields say. These notices tell the
 * editor so, offer to make the two agree, and name the issues that must be sent again. */

import { datesOf, daysInWords } from "./days.js";
import { button, element, fill } from "./dom.js";
import { wordingOf } from "./labels.js";
import { KINDS } from "./page-puzzles.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./quarter.js").Quarter} Quarter */
/** @typedef {{words: string, dates: string[], buttons: HTMLElement[], isNews?: boolean}} Offer */

/** @param {import("./types.js").Diagnostic} warning A notice here says the same, with a way out. */
export const isOffered = ({ tag }) => tag === "not-redrawn" || tag === "skipped";

/** @param {import("./types.js").Issue} issue */
const otherLooks = ({ otherSettings = [] }) => otherSettings.filter((key) => !KINDS.includes(key));

/**
 * @param {Editor} editor
 * @param {Quarter} quarter
 * @param {import("./day-changes.js").DayChanges} changes
 * @returns {Offer[]}
 */
function disagreements({ start, form }, quarter, changes) {
  const { paper, issues } = quarter;
  /** @type {(dates: string[], words: string, ways: [string, (dates: string[]) => unknown][]) => Offer[]} */
  const offer = (dates, words, ways) => {
    const buttons = ways.map(([label, action]) => button(label, () => action(dates)));
    return dates.length ? [{ words: `${words}: ${daysInWords(dates)}.`, dates, buttons }] : [];
  };
  const restyled = issues.filter(
    (issue) =>
      issue.otherSettings?.length === 0 ||
      otherLooks(issue).length ||
      !quarter.pagesOf(issue).whole,
  );
  const looks = [...new Set(restyled.flatMap(otherLooks))]
    .map((key) =>
      form.setting(key)
        ? wordingOf("daily", key).label.toLowerCase()
        : key.replace(/^the (file )?/, ""),
    )
    .join(", ");
  const unlike = paper.places.filter((issue) => issue.unlike && issue.date >= start.today);
  return [
    offer(paper.skipped, "Made already, though now listed as having no issue", [
      ["Remove from the calendar…", (dates) => changes.remove(dates)],
    ]),
    offer(paper.missing, "Still without an issue, since later ones are made already", [
      ["Bring back", (dates) => changes.add(dates)],
      ["Leave out", (dates) => changes.skip(dates)],
    ]),
    offer(datesOf(unlike), "Made already, and still at the old kind, level or grid", [
      ["Deal these days again…", (dates) => changes.dealAgain(dates)],
    ]),
    offer(datesOf(restyled), `Made already, and keeping their own ${looks || "look"}`, [
      ["Redraw these issues…", (dates) => changes.redraw(dates)],
    ]),
  ].flat();
}

/** @type {(editor: Editor, quarter: Quarter) => Offer[]} */
function news(editor, quarter) {
  const [dates, withdrawn] = [quarter.paper.sendAgain, quarter.paper.withdraw].map(datesOf);
  const words = [
    withdrawn.length > 0 && `Withdraw ${daysInWords(withdrawn)}.`,
    dates.length > 0 && `${daysInWords(dates)} changed.`,
  ].filter(Boolean);
  const way = dates.length
    ? editor.downloadButton("Download what changed", () => quarter.zipChanged())
    : button("Done", () => editor.act("Tidying up…", () => quarter.settle()));
  return words.length ? [{ words: words.join(" "), dates, buttons: [way], isNews: true }] : [];
}

/**
 * @param {Editor} editor
 * @param {Quarter} quarter
 * @param {import("./day-changes.js").DayChanges} changes
 */
export function corrections(editor, quarter, changes) {
  const node = element("div", { class: "notices", role: "status" });
  let shown = "";
  function show() {
    const offers = [...news(editor, quarter), ...disagreements(editor, quarter, changes)];
    // They stay while they hold, so that a button keeps the focus and nothing is read out twice.
    const wanted = JSON.stringify(offers.map(({ words, dates }) => [words, dates]));
    if (wanted === shown) return;
    shown = wanted;
    const boxes = offers.map(({ words, buttons, isNews }) =>
      element(
        "div",
        { class: `problem offer${isNews ? " news" : ""}` },
        element("p", {}, words),
        ...buttons,
      ),
    );
    fill(node, ...boxes);
  }
  return { node, show };
}
