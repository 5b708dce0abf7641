/* The book screen: its spreads and cover, replacing a puzzle, and the downloads. */
import * as api from "./api.js";
import { bookFields } from "./book-fields.js";
import { plainMenu } from "./controls.js";
import { announce, button, element, fill, icon } from "./dom.js";
import { Editor } from "./editor.js";
import { Pages, fileOf } from "./pages.js";
import { Report } from "./report.js";
import { isOverruled } from "./sections.js";
import { askForPuzzle } from "./setter.js";
import { Tabs } from "./tabs.js";
import { Thumbnails } from "./thumbnails.js";
import { Work } from "./work.js";

/** @typedef {import("./types.js").Preview} Preview */

/** @type {[string, string][]} */
const VIEWS = [
  ["book.pdf", "Pages"],
  ["cover-preview.png", "Cover"],
];
const GUIDES = "The pink lines show where it is cut and folded. They are not printed.";
const PRESS_FILES = ["interior.pdf", "cover.pdf"];

/** @param {Preview} preview */
const placesOf = (preview) => preview.publication?.places ?? [];

/**
 * @param {Editor} editor
 * @param {string} id A puzzle's number may move with a change that is still on its way.
 * @param {Blob | string} [input] The puzzle to put there, if it is not to be dealt.
 */
async function replace(editor, id, input) {
  const number = placesOf(await editor.current()).find((place) => place.id === id)?.number;
  if (!number) return;
  await editor.correct({ replace: String(number), ...(input && { with: "-" }) }, { input });
  announce(`Puzzle ${number} is replaced.`);
}

/**
 * @param {Editor} editor
 * @param {number} page The first puzzle from here on is the one offered.
 * @returns {Promise<number | undefined>} The page of the puzzle that was chosen.
 */
async function useSetters(editor, page) {
  const { preview } = editor;
  if (!preview) return undefined;
  const places = placesOf(preview);
  const spots = fileOf(preview, "book.pdf").spots.filter(({ id }) =>
    places.some((place) => place.id === id),
  );
  /** @type {[string, string][]} */
  const options = places.map(({ id, number, section }) => [
    id,
    [`Puzzle ${number}`, section].filter(Boolean).join(" · "),
  ]);
  const menu = plainMenu("In place of", options, options[0][0], () => {});
  menu.value = (spots.find((spot) => spot.page >= page) ?? places[0]).id;
  const which = element("label", { class: "field" }, "In place of", menu);
  const input = await askForPuzzle("A setter's puzzle", which);
  if (!input) return undefined;
  await editor.act("Checking the puzzle…", () => replace(editor, menu.value, input));
  return spots.find(({ id }) => id === menu.value)?.page;
}

/**
 * A button over each puzzle of a page.
 * @param {Editor} editor
 * @param {Preview} preview
 * @param {number} page
 */
function spotButtons(editor, preview, page) {
  const { spots, width, height } = fileOf(preview, "book.pdf");
  return spots
    .filter((spot) => spot.page === page)
    .map(({ id, x, y, side }) => {
      const number = placesOf(preview).find((place) => place.id === id)?.number;
      if (!number) return null;
      const made = button(
        element("span", {}, icon("again"), "Replace"),
        () => editor.act(`Replacing puzzle ${number}…`, () => replace(editor, id)),
        { class: "spot", "aria-label": `Replace puzzle ${number}` },
      );
      const place = {
        left: x / width,
        top: y / height,
        width: side / width,
        height: side / height,
      };
      for (const [edge, part] of Object.entries(place))
        made.style.setProperty(edge, `${100 * part}%`);
      return made;
    });
}

/** @param {Editor} editor */
function downloads(editor) {
  const { work } = editor;
  const make = async () => {
    const { files } = await editor.current();
    await editor.make("print");
    return files.map(({ name }) => name);
  };
  const pathOf = (/** @type {string} */ file) => `out/${work.name}/${file}`;
  const everything = editor.downloadButton("All files", async () => {
    const made = (await make()).map(pathOf);
    return { name: "everything.zip", content: await api.bundle(work.order(), made) };
  });
  const getPress = async () => {
    const paths = (await make()).filter((file) => PRESS_FILES.includes(file)).map(pathOf);
    return { name: "press files.zip", content: await api.zip(paths) };
  };
  const getBook = async () => {
    await make();
    return { name: "book.pdf", content: await work.output("book.pdf") };
  };
  const label = element("span");
  const press = editor.downloadButton(label, getPress, true);
  const copy = editor.downloadButton("PDF to read", getBook);
  const book = editor.downloadButton("Download PDF", getBook, true);
  everything.title = "A zip of all that is made, with all that is needed to make it again";
  copy.title = "The book as one PDF, to read through or print yourself. It is not for uploading.";
  press.title = "A zip of the files to upload: the inside pages, and the cover if there is one";
  /** @param {string} printer Empty if there are no press files. */
  const show = (printer) => {
    fill(label, `Files for ${printer}`);
    press.hidden = copy.hidden = !printer;
    book.hidden = Boolean(printer);
  };
  show("");
  return { buttons: [everything, copy, book, press], show };
}

/** @type {import("./main.js").Mount} */
export async function mount(root, start, [name, template = "paperback"]) {
  const work = await (name ? Work.open(name) : Work.begin(template, "book", {}));
  const editor = new Editor(work, start);
  const thumbnails = new Thumbnails(work);
  const report = new Report();
  const pages = new Pages((error) => editor.lost(error));
  const tabs = new Tabs(draw);
  const tools = downloads(editor);
  const setters = button("A setter's puzzle…", async () => {
    const changed = await useSetters(editor, isOnPages ? pages.page : 0);
    if (changed !== undefined && isOnPages) await pages.open(changed);
  });
  const hint = element("p", { class: "help" });
  let isOnPages = false;
  let page = 0;
  /** @type {import("./book-fields.js").Place | null} Where the last change shows. */
  let wanted = { section: 1 };

  /** @param {Preview} preview */
  function turnToChange(preview) {
    if (!wanted) return;
    const { spots, starts, startsWithCover } = fileOf(preview, "book.pdf");
    tabs.wanted = wanted === "cover" ? "cover-preview.png" : "book.pdf";
    if (wanted === "title" || (wanted === "cover" && startsWithCover)) page = 0;
    else if (wanted !== "cover" && "file" in wanted) page = starts[wanted.file] ?? page;
    else if (wanted !== "cover") {
      // One with no name is named for its puzzles, and a template's name is translated.
      const names = [...new Set(placesOf(preview).map((puzzle) => puzzle.section))];
      const typed = work.draft.outline.sections[wanted.section - 1]?.name;
      const section = names.includes(typed) ? typed : names[wanted.section - 1];
      const first = placesOf(preview).find((puzzle) => puzzle.section === section);
      page = (spots.find(({ id }) => id === first?.id) ?? spots[0])?.page ?? 0;
    }
    wanted = null;
  }

  /** @returns {Promise<void>} */
  async function draw() {
    const { preview } = editor;
    if (!preview?.id) return;
    if (isOnPages) page = pages.page;
    turnToChange(preview);
    const [shown, label] = tabs.offer(VIEWS.filter(([file]) => fileOf(preview, file)));
    const view = { id: preview.id, file: fileOf(preview, shown), name: label };
    tools.show(fileOf(preview, PRESS_FILES[0]) ? report.printer : "");
    isOnPages = shown === "book.pdf";
    fill(hint, isOnPages ? "Press a puzzle to replace it" : GUIDES);
    setters.hidden = !isOnPages;
    if (!isOnPages) return pages.show(view, 0);
    const overlay = (/** @type {number} */ leaf) => spotButtons(editor, preview, leaf);
    const inSpreads =
      work.value("binding") !== "screen" && !/two-up|booklet/.test(work.value("imposition"));
    await pages.show({ ...view, name: "Book", inSpreads, overlay }, page);
  }

  return editor.mount(root, {
    heading: "Book",
    fields: bookFields(editor, thumbnails, (place) => (wanted = place)),
    desk: [
      pages.stage,
      element("div", { class: "desk-bar" }, tabs.node, pages.pager, hint, setters),
      report.node,
    ],
    tools: tools.buttons,
    async layOut(signal) {
      const preview = await work.preview(signal);
      report.show(preview, editor.form.words);
      return { ...preview, diagnostics: preview.diagnostics.filter((each) => !isOverruled(each)) };
    },
    draw,
    afterwards: (signal) => thumbnails.draw(signal),
  });
}
