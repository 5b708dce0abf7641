/* One pupil's sheet again, from the worksheet as it is or from any that was downloaded before. */
import * as api from "./api.js";
import { dayName } from "./days.js";
import { ask } from "./dialog.js";
import { element, fill } from "./dom.js";
import { Failure } from "./problems.js";
import { safeName } from "./values.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {{code: string, words: string, group: string}} Sheet */

const PRESENT = "These sheets";

/**
 * @param {import("./types.js").Publication} publication
 * @returns {Sheet[]}
 */
function sheetsOf({ places, sheets = [], history }) {
  /** @type {Map<string, Sheet>} */
  const all = new Map();
  /** @type {(sheet: {code?: string, pupil?: string, section?: string}, group: string) => void} */
  const add = ({ code, pupil, section }, group) => {
    const words = [pupil?.replaceAll("\n", ", "), section, code].filter(Boolean).join(" · ");
    if (code && !all.has(code)) all.set(code, { code, words, group });
  };
  for (const place of places) add(place, PRESENT);
  for (const { version, time } of [...history].reverse()) {
    const group = [`Version ${version}`, time && dayName(time.slice(0, 10))].filter(Boolean);
    for (const sheet of sheets) if (sheet.version === version) add(sheet, group.join(", "));
  }
  return [...all.values()];
}

/** @param {Sheet[]} sheets */
async function askWhich(sheets) {
  const search = element("input", { type: "search", autocomplete: "off" });
  const menu = element("select", { size: 9, "aria-label": "Sheets" });
  const show = () => {
    const wanted = search.value.trim().toLowerCase();
    const found = sheets.filter(({ words }) => words.toLowerCase().includes(wanted));
    const groups = [...new Set(found.map(({ group }) => group))].map((label) =>
      element(
        "optgroup",
        { label },
        ...found
          .filter(({ group }) => group === label)
          .map(({ code, words }) => element("option", { value: code }, words)),
      ),
    );
    fill(menu, ...groups);
    menu.selectedIndex = 0;
  };
  search.addEventListener("input", show);
  show();
  const label = element("label", { class: "field" }, "Name, or the code on the sheet", search);
  const answer = await ask("Reprint a sheet", [label, menu], ["Download it"]);
  return sheets.find(({ code }) => answer && code === menu.value);
}

/** @param {Editor} editor */
export async function reprint(editor) {
  const { work, preview } = editor;
  const sheet = preview?.publication && (await askWhich(sheetsOf(preview.publication)));
  if (!sheet) return;
  await editor.download(async () => {
    // Once a sheet is handed out, its answers must stay in the key.
    if (sheet.group === PRESENT) await editor.make("approve");
    const { id, diagnostics } = await api.preview("reprint", work.order({ reprint: sheet.code }));
    if (!id) throw new Failure(diagnostics);
    const content = await api.previewFile(id, "reprint.pdf");
    await api.dropPreview(id);
    return { content, name: `${safeName(sheet.words.replaceAll(" ·", ""))}.pdf` };
  });
}
