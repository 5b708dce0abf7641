/* The class in the worksheet's panel: a place to paste or drop it, and then its pupils. */
import { askForNeeds, needsOf } from "./class-needs.js";
import { checkClass, levelOptions } from "./class-dialog.js";
import { plainMenu } from "./controls.js";
import { ask, tell } from "./dialog.js";
import { announce, button, element, fill, newId } from "./dom.js";
import { takeFiles } from "./uploads.js";
import { counted } from "./values.js";

/** @typedef {import("./class-list.js").ClassList} ClassList */

/** @param {(content: Blob | string) => Promise<boolean>} take Says whether the list was taken. */
function entrance(take) {
  const box = element("textarea", {
    id: newId(),
    rows: 3,
    placeholder: "Paste names from a spreadsheet, or drop its file here",
    spellcheck: "false",
  });
  const takeText = async () => {
    if (!box.value.trim()) return box.focus();
    if (await take(box.value)) box.value = "";
  };
  box.addEventListener("input", (event) => {
    const { inputType } = /** @type {InputEvent} */ (event);
    if (inputType === "insertFromPaste" && box.value.trim().includes("\n")) takeText().catch(tell);
  });
  const node = element("div", { class: "field" }, element("label", { for: box.id }, "Class list"));
  const choose = takeFiles(node, { accept: ".xlsx,.csv,.tsv,.txt" }, ([file]) => take(file));
  const use = button("Use these names", () => takeText().catch(tell));
  node.append(box, element("div", { class: "buttons" }, use, button("Choose a file…", choose)));
  return { node, box, takeText };
}

/**
 * @param {ClassList} list
 * @param {string[]} levels
 * @param {import("./form.js").Form} form
 */
function roll(list, levels, form) {
  const body = element("tbody");
  const node = element(
    "div",
    { class: "roll", role: "group", tabindex: 0, "aria-label": "Pupils" },
    element("table", {}, body),
  );
  let drawn = "";

  /** @type {(pupil: import("./class-register.js").Pupil, index: number) => HTMLElement} */
  const row = (pupil, index) => {
    const { name } = pupil;
    const menu = plainMenu(`Level for ${name}`, levelOptions(levels), "", (level) => {
      list.pupils[index].level = level;
      list.keep(list.pupils);
    });
    const change = async () => {
      if (await askForNeeds(list.pupils[index], form)) list.keep(list.pupils);
    };
    const words = [name, needsOf(pupil) && `(${needsOf(pupil)})`].filter(Boolean).join(" ");
    const more = button("…", change, {
      class: "button quiet",
      "aria-label": `More for ${name}`,
      title: "Large print, another puzzle or another size",
    });
    return element("tr", {}, ...[words, menu, more].map((cell) => element("td", {}, cell)));
  };

  const show = () => {
    // The menus stay while the names do, so that one in use keeps the focus.
    const wanted = JSON.stringify(list.pupils.map((pupil) => [pupil.name, needsOf(pupil)]));
    if (wanted !== drawn) fill(body, ...list.pupils.map(row));
    drawn = wanted;
    node.hidden = !list.pupils.length;
    node.querySelectorAll("select").forEach((menu, at) => (menu.value = list.pupils[at].level));
  };
  return { node, show };
}

/**
 * @param {import("./editor.js").Editor} editor
 * @param {ClassList} list
 */
export function classField({ form, start }, list) {
  const levels = form.setting("levels")?.choices ?? [];
  let isAwaited = false;

  /** @param {Blob | string} [content] A new list. */
  async function check(content) {
    const checked = await checkClass(await list.register(content), levels, list.readTable);
    if (!checked.length) return false;
    isAwaited = true;
    await list.keep(checked);
    return true;
  }

  async function clear() {
    const effect =
      start.form !== "local"
        ? "The names are forgotten, and so is the history. Download the answer key first if you need it."
        : "The list is deleted. The sheets in the history keep their names, so Undo brings it back.";
    if (!(await ask("Clear the class list?", [effect], ["Clear the list"]))) return;
    isAwaited = true;
    await list.forget();
  }

  const { node: way, box, takeText } = entrance(check);
  const pupils = roll(list, levels, form);
  const count = element("span", { class: "label" });
  const buttons = element(
    "div",
    { class: "buttons" },
    button("Edit the list…", () => check().catch(tell)),
    button("Clear the list", clear, { class: "button quiet" }),
  );
  const found = element("div", { class: "field", hidden: true }, count, pupils.node, buttons);
  const privacy = {
    local: "",
    shared: "The names stay in this tab, and are gone when you close it.",
    file: "The names never leave this computer. If others use it, clear the list when you finish.",
  }[start.form];

  function show() {
    const hasChanged = found.hidden === list.exists;
    way.hidden = list.exists;
    found.hidden = !list.exists;
    pupils.show();
    fill(count, list.pupils.length ? counted(list.pupils.length, "pupil") : "Class list");
    if (!hasChanged || !isAwaited) return;
    isAwaited = false;
    (list.exists ? pupils.node : box).focus();
    if (list.exists) announce(`${count.textContent}.`);
  }

  const node = element(
    "div",
    { class: "field" },
    way,
    found,
    form.adopt("names", box),
    privacy && element("p", { class: "help" }, privacy),
  );

  /** Names that were typed and left are offered first. It is false if they are not then taken. */
  async function settle() {
    if (!list.exists && box.value.trim()) await takeText();
    return list.exists || !box.value.trim();
  }
  return { node, show, settle };
}
