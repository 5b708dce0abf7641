/* Plain words for the settings that matter most. Any other key is shown by its name, with the
 * settings table's help. */
import { spelledOut } from "./values.js";
import { VARIANTS } from "./variants.js";

/**
 * @typedef {object} Wording
 * @property {string} [label]
 * @property {string} [help] In place of the table's.
 * @property {string} [example] Shown while the field is empty.
 * @property {string} [unset] What a menu calls having no value.
 * @property {Record<string, string>} [choices] Their names, or for a free value those to offer.
 */

const COLOURS = ["blue", "teal", "green", "yellow", "orange", "red", "plum", "black"];

/** @type {Record<string, Wording>} A key may have a job's name before it. */
const WORDINGS = {
  variant: {
    label: "Kind of puzzle",
    choices: Object.fromEntries(Object.entries(VARIANTS).map(([key, { name }]) => [key, name])),
  },
  dots: { label: "Dots, bars or letters shown", help: "With all, a line with none is a clue too." },
  "one-two": {
    label: "The dot between 1 and 2",
    help: "Automatic is black at 9×9, or else either.",
  },
  boxes: { choices: { no: "None", yes: "Rectangles", jigsaw: "Jigsaw regions" } },
  diagonals: { label: "Diagonals count too", help: "" },
  operations: {
    label: "Sums to practise",
    help: "",
    choices: {
      "+-*/": "All four",
      "+": "Adding",
      "+-": "Adding and subtracting",
      "*": "Times tables",
      "*/": "Multiplying and dividing",
    },
  },
  pattern: {
    label: "Givens in a picture",
    help: "With Another, type a number up to 999.",
    unset: "None",
    choices: Object.fromEntries(
      "heart tree star snowflake egg flower sun leaf pumpkin bell moon umbrella"
        .split(" ")
        .map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
    ),
  },
  clues: { label: "Most dots, bars or letters", help: "" },
  technique: { label: "Technique to practise", help: "Every puzzle needs it. It sets the level." },
  symbols: {
    label: "Digits or pictures",
    help: "With Another, type your own letters, such as PLANET.",
    choices: { digits: "Digits", shapes: "Shapes", animals: "Animals", food: "Food" },
  },
  size: { label: "Grid" },
  count: { label: "Puzzles" },
  seed: { help: "The same number deals the same puzzles." },
  from: { label: "Your own puzzles" },
  follows: { label: "The volume before" },
  "edition-of": { label: "Same puzzles as" },
  avoid: { label: "Puzzles to avoid" },
  "per-page": { label: "Puzzles on a page" },
  "pencil-marks": { label: "Pencil marks, for beginners" },
  "qr-url": { label: "Address for QR codes", help: "Where your page for playing online is." },
  "show-id": { label: "Show each puzzle's id", help: "" },
  footer: { label: "Line at the foot" },
  language: {
    choices: {
      en: "English",
      "en-US": "American English",
      de: "Deutsch",
      fr: "Français",
      es: "Español",
      pl: "Polski",
    },
  },
  paper: {
    choices: {
      a4: "A4",
      letter: "US Letter",
      "a4 landscape": "A4, landscape",
      "letter landscape": "US Letter, landscape",
    },
  },
  imposition: {
    label: "Pages on the paper",
    choices: { none: "One to a sheet", "two-up": "Two, to cut apart", booklet: "Folded booklet" },
  },

  "worksheet count": { label: "Puzzles each" },
  "worksheet levels": {
    label: "Class level",
    help: "Tick several to mix them on a sheet. A pupil's own level comes first.",
  },
  "worksheet level": { label: "Single level", help: "Another way to give the level." },
  pupils: { label: "Number of sheets", example: "1, or one each" },
  names: { label: "Class list" },
  "name-font": { label: "Fonts for names in other scripts" },
  "same-sheet": { label: "Pupils at the same level get the same puzzles" },
  "show-level": { label: "Print the level on the sheet" },
  weeks: { label: "Weeks of sheets" },
  duplex: { label: "Printing on both sides" },
  slides: { label: "Slides, to solve one together" },
  demonstration: { label: "A large grid for the board" },

  isbn: { label: "ISBN" },
  price: { example: "$12.99" },
  hints: { label: "Hints, before the answers" },
  cover: { label: "Make a cover" },
  "cover-design": {
    label: "Design",
    choices: { picture: "Title on your art", own: "Your finished cover" },
  },
  "cover-colour": {
    label: "Colour",
    unset: "The design's own",
    choices: Object.fromEntries(COLOURS.map((colour) => [colour, spelledOut(colour)])),
  },
  "cover-image": { label: "Your art", help: "For the front, or for the whole cover." },
  badge: { label: "Badge on the front", example: "Ages 6–8" },
  blurb: {
    label: "Words for the back",
    help: "Start a line with - for a list. Put ** around bold words.",
  },
  before: { label: "Pages before the puzzles" },
  after: { label: "Pages after the answers" },
  stock: { label: "Paper" },
  spine: { label: "Width of the spine", example: "Automatic", help: "Only IngramSpark needs it." },
  "short-title": { label: "Short title" },
  "answers-per-page": { label: "Answers on a page" },
  printer: {
    choices: {
      none: "Desk printer",
      kdp: "Amazon KDP",
      ingramspark: "IngramSpark",
      offset: "Offset press",
    },
  },
  binding: { choices: { screen: "None: for a screen" } },
  trim: {
    label: "Page size",
    choices: {
      "5x8in": "5 × 8 in",
      "5.5x8.5in": "5.5 × 8.5 in",
      "6x9in": "6 × 9 in",
      "7x10in": "7 × 10 in",
      "8x10in": "8 × 10 in",
      "8.5x11in": "8.5 × 11 in",
      a5: "A5",
      a4: "A4",
    },
  },

  start: { label: "First day" },
  days: { label: "Days" },
  height: { example: "As needed" },
  skip: { label: "Days with no issue" },
  "daily levels": { label: "Levels" },
  "answer-block": { label: "Width of one block for a day's answers", example: "No block" },
  sizes: { label: "Grids" },
  "daily answers": {
    label: "Answer",
    choices: { previous: "In the next issue", same: "On another page", none: "None" },
  },
  formats: { label: "Kinds of file", choices: { pdf: "PDF", svg: "SVG", eps: "EPS", png: "PNG" } },
};

/**
 * @param {string} job
 * @param {string} key
 * @returns {Wording & {label: string}}
 */
export const wordingOf = (job, key) => ({
  label: spelledOut(key),
  ...(WORDINGS[`${job} ${key}`] ?? WORDINGS[key]),
});
