/* The worksheet screen. */
import { ClassList } from "./class-list.js";
import { classField } from "./class-table.js";
import { segments, tick } from "./controls.js";
import { courseButton, weekByWeek, wholeCourse } from "./course.js";
import { tell } from "./dialog.js";
import { button, element, icon } from "./dom.js";
import { Editor } from "./editor.js";
import { fold, row } from "./form.js";
import { Pages, fileOf } from "./pages.js";
import { reprint } from "./reprint.js";
import { Tabs } from "./tabs.js";
import { Thumbnails } from "./thumbnails.js";
import { picture } from "./uploads.js";
import { isYes, newSeed } from "./values.js";
import { variantFor } from "./variants.js";
import { Work } from "./work.js";

/** @type {[string, string][]} */
const FILES = [
  ["worksheets.pdf", "Sheets"],
  ["answers.pdf", "Answers"],
  ["slides.pdf", "Slides"],
];

const LOSS =
  "The answer key will then be for the new sheets. Those that you have downloaded stay in the history, with their key.";

/** @param {string} paper */
const begin = (paper) =>
  Work.begin("worksheet", "worksheet", {
    pupils: null,
    demonstration: null,
    levels: "easy",
    count: "4",
    seed: newSeed(),
    paper,
  });

/**
 * @param {Editor} editor
 * @param {HTMLElement} classList
 * @param {Thumbnails} thumbnails
 */
function fields(editor, classList, thumbnails) {
  const { form, start } = editor;
  const ticks = (/** @type {string[]} */ ...keys) =>
    keys.map((key) => form.field(key, { control: tick }));
  return [
    fold(
      "Puzzles",
      true,
      form.field("variant", { control: wholeCourse }),
      form.field("operations"),
      form.field("symbols", {
        control: wholeCourse,
        also: (symbols) => variantFor(editor.work, symbols),
      }),
      form.field("title"),
      form.field("levels", { control: segments, usual: "easy", clears: ["level"] }),
      row(form.field("size", { control: wholeCourse, usual: "6" }), form.field("count")),
      button([icon("again"), "Deal new puzzles"], () => editor.dealAgain(LOSS)),
    ),
    fold("Your class", true, classList, form.field("pupils"), ...ticks("same-sheet", "show-level")),
    fold(
      "A course",
      true,
      courseButton(editor),
      form.field("weeks", { control: weekByWeek(editor) }),
      form.field("technique", { control: wholeCourse, clears: ["levels", "level"] }),
    ),
    fold(
      "Look",
      false,
      thumbnails.themes(editor, { count: "1" }, (file) => file.spots[0].page),
      form.field("language"),
      form.field("logo", { control: picture }),
      ...ticks("pencil-marks"),
    ),
    fold(
      "Printing and the board",
      false,
      form.field("paper", { usual: start.paper }),
      form.field("imposition"),
      ...ticks("duplex", "demonstration", "slides"),
    ),
  ];
}

/**
 * A shared studio stores no sheets, since they bear pupils' names.
 * @param {Editor} editor
 * @param {string} name
 */
async function pdf(editor, name) {
  const { work, start } = editor;
  await editor.make(start.shared ? "approve" : "print");
  if (!start.shared) return { name, content: await work.output(name) };
  await editor.refresh();
  return { name, content: await editor.previewFile(name) };
}

/**
 * Turns the slides on, unless that would cost the sheets their preview.
 * @param {Editor} editor
 */
async function slides(editor) {
  const { work } = editor;
  if (!isYes(work.value("slides"))) {
    await work.change({ set: "slides", value: "yes" });
    await editor.current().catch(async (error) => {
      await work.change({ set: "slides", value: null });
      await editor.current();
      throw error;
    });
  }
  return pdf(editor, "slides.pdf");
}

/** @type {import("./main.js").Mount} */
export async function mount(root, start, [name]) {
  const work = await (name ? Work.open(name) : begin(start.paper));
  if (start.shared) await work.publication.keepPrivate(work.version && work.name);
  const editor = new Editor(work, start);
  const list = new ClassList(editor);
  const table = classField(editor, list);
  const thumbnails = new Thumbnails(work);
  const pages = new Pages((error) => editor.lost(error));
  const tabs = new Tabs(() => draw(0));

  /** @param {number} [page] */
  async function draw(page) {
    const { preview } = editor;
    if (!preview?.id) return;
    const [file, label] = tabs.offer(FILES.filter(([each]) => fileOf(preview, each)));
    await pages.show({ id: preview.id, file: fileOf(preview, file), name: label }, page);
  }

  /** @type {Editor["downloadButton"]} */
  const downloadButton = (label, get, isPrimary) => {
    const action = () =>
      table.settle().then((isReady) => void (isReady && editor.download(get)), tell);
    return button([icon("download"), label], action, {
      class: isPrimary ? "button primary" : "button",
    });
  };

  return editor.mount(root, {
    heading: "Worksheet",
    fields: fields(editor, table.node, thumbnails),
    desk: [
      pages.stage,
      element(
        "div",
        { class: "desk-bar" },
        tabs.node,
        pages.pager,
        button("Reprint a sheet…", () => reprint(editor)),
      ),
    ],
    tools: [
      downloadButton("Slides", () => slides(editor)),
      downloadButton("Answer key", () => pdf(editor, "answers.pdf")),
      downloadButton("Download PDF", () => pdf(editor, "worksheets.pdf"), true),
    ],
    async layOut(signal) {
      await list.read(signal);
      table.show();
      const preview = await work.preview(signal);
      return { ...preview, diagnostics: list.reworded(preview.diagnostics) };
    },
    draw: () => draw(),
    afterwards: (signal) => thumbnails.draw(signal),
  });
}
