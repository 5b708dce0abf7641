/* The settings of a book that matter most, in the order that a publisher meets them. */
import * as api from "./api.js";
import { paragraphs, tick } from "./controls.js";
import { button, download, icon } from "./dom.js";
import { fold, row } from "./form.js";
import { ownPages } from "./own-pages.js";
import { Failure } from "./problems.js";
import { sectionList } from "./sections.js";
import { picture } from "./uploads.js";

/** @typedef {"title" | "cover" | {file: string} | {section: number}} Place A part of the book. */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./thumbnails.js").Thumbnails} Thumbnails */

const LOSS =
  "All the puzzles give way to others, including any that you replaced. Undo brings them back.";
const ON_THE_FRONT = [
  "title",
  "subtitle",
  "author",
  "trim",
  "volume",
  "badge",
  "cover-colour",
  "language",
];

/**
 * Art takes the place of a design of ours, and with no art there can be no design that needs some.
 * @param {Editor} editor
 * @param {string} art
 * @returns {import("./types.js").Change[]}
 */
const designFor = ({ work }, art) =>
  art && work.value("cover-design") === "own" ? [] : [{ set: "cover-design", value: null }];

/**
 * It is wanted most when there is no art yet, or the art no longer fits, so it is made without any.
 * @param {Editor} editor
 */
function templateButton(editor) {
  const { work } = editor;
  const name = "cover-template.pdf";
  const get = async () => {
    await work.save(false);
    const { text } = await api.edit(work.draft.text, [
      { set: "cover", value: "yes" },
      { set: "cover-design", value: null },
      { set: "cover-image", value: null },
    ]);
    const { id, diagnostics } = await api.preview("template", { ...work.order(), text });
    if (!id) throw new Failure(diagnostics);
    download(await api.previewFile(id, name), editor.fileName(name));
  };
  return button([icon("download"), "Template for a designer"], () =>
    editor.act("Making the template…", get),
  );
}

/**
 * @param {Editor} editor
 * @param {Thumbnails} thumbnails
 */
function designField({ form, work }, thumbnails) {
  // A book for a screen has its cover as page 1, and needs no printer for it.
  const flagsOf = (/** @type {string} */ design) => ({
    ...Object.fromEntries(ON_THE_FRONT.map((key) => [key, work.value(key)])),
    "cover-design": design,
    "cover-image": ["picture", "own"].includes(design) ? work.value("cover-image") : "",
    binding: "screen",
    size: "6",
    count: "6",
  });
  const usual = () => {
    if (work.value("cover-image")) return "picture";
    const theme = thumbnails.theme();
    if (theme === "children") return "playful";
    return theme === "bookish" ? "classic" : "bold";
  };
  const designs = form.setting("cover-design")?.choices ?? [];
  const tiles = thumbnails.control(
    designs,
    flagsOf,
    () => 0,
    (given) => given || usual(),
  );
  const set = (/** @type {string} */ value) =>
    work.change({ set: "cover", value: "yes" }, { set: "cover-design", value });
  return form.field("cover-design", { control: (binding) => tiles({ ...binding, set }) });
}

/**
 * @param {Editor} editor
 * @param {Thumbnails} thumbnails
 * @param {(place: Place) => void} turnTo Is told where a change will show.
 */
export function bookFields(editor, thumbnails, turnTo) {
  const { form } = editor;
  const showing = (/** @type {Place} */ place, /** @type {HTMLElement | undefined} */ part) => {
    for (const type of ["input", "drop"]) part?.addEventListener(type, () => turnTo(place));
    return part;
  };
  const title = [form.field("title"), form.field("subtitle"), form.field("author")];
  return [
    showing("title", fold("Title", true, ...title)),
    fold(
      "Puzzles",
      true,
      ...sectionList(editor, (section) => turnTo({ section })),
      form.field("hints", { control: tick }),
      button([icon("again"), "Deal new puzzles"], () => editor.dealAgain(LOSS, { fresh: "yes" })),
    ),
    fold(
      "Look",
      false,
      // The page that opens a section shows most of a theme.
      thumbnails.themes(editor, { size: "6", count: "4" }, (file) => file.spots[0].page - 1),
      row(form.field("language"), form.field("per-page")),
      showing("title", form.field("logo", { control: picture })),
    ),
    showing(
      "cover",
      fold(
        "Cover",
        false,
        form.field("cover", { control: tick }),
        designField(editor, thumbnails),
        form.field("cover-colour"),
        form.field("cover-image", { control: picture, also: (art) => designFor(editor, art) }),
        templateButton(editor),
        form.field("badge"),
        form.field("blurb", { control: paragraphs }),
      ),
    ),
    fold(
      "Your own pages",
      false,
      ...["before", "after"].map((key) =>
        form.field(key, { control: ownPages((file) => turnTo({ file })) }),
      ),
    ),
    fold(
      "Printing and price",
      false,
      row(form.field("printer", { clears: ["spine"] }), form.field("trim")),
      form.field("spine"),
      row(form.field("binding"), form.field("stock")),
      row(form.field("price"), form.field("isbn")),
      form.field("publisher"),
    ),
  ];
}
