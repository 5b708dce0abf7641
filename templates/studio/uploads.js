/* Files that the user chooses or drops: a logo, art, Markdown, a font. */
import * as api from "./api.js";
import { tell } from "./dialog.js";
import { announce, button, element, fill, icon, iconButton } from "./dom.js";
import { itemsOf, listOf, safeName } from "./values.js";

/** @typedef {import("./controls.js").Binding} Binding */

export const PICTURE = /\.(png|jpe?g|webp|svg)$/i;
export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";

/** @param {File} file */
function nameOf(file) {
  const [, stem, ending = ""] = /^(.*?)(\.\w+)?$/s.exec(file.name) ?? [];
  return `${safeName(stem) || "file"}${ending}`;
}

/**
 * Stores files for one field of a work. Each replaces any that the field has of its name.
 * @param {import("./work.js").Work} work
 * @param {string} key
 * @param {number} section
 * @param {File[]} files
 */
export async function upload(work, key, section, files) {
  await work.save(true);
  const { name, draft } = work;
  const wanted = { name, text: draft.text, key, section, files: files.map(nameOf) };
  const places = await api.prepareUploads(wanted);
  for (const [at, file] of files.entries()) await api.store(places.targets[at], file, "*");
  return places;
}

/**
 * Makes an element take dropped files.
 * @param {HTMLElement} target
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} attributes For the system's chooser.
 * @param {(files: File[]) => Promise<unknown>} take
 * @returns {() => void} Opens that chooser.
 */
export function takeFiles(target, attributes, take) {
  const input = element("input", { type: "file", hidden: true, ...attributes });
  target.append(input);
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]).catch(tell);
    input.value = "";
  });
  target.addEventListener("dragover", () => target.classList.add("dropping"));
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", ({ dataTransfer }) => {
    target.classList.remove("dropping");
    if (dataTransfer?.files.length) take([...dataTransfer.files]).catch(tell);
  });
  return () => input.click();
}

/**
 * @param {Binding} binding
 * @param {(path: string) => boolean} isNamed A file for which it is false is only stored.
 * @param {(path: string) => void} [onAdded]
 */
const adder =
  ({ setting, set, store }, isNamed = () => true, onAdded) =>
  async (/** @type {File[]} */ files) => {
    if (!setting.list && files.filter(({ name }) => isNamed(name)).length > 1)
      throw new Error("this takes one file at a time");
    const { paths, targets } = await store(files);
    const named = targets.filter(isNamed);
    if (named.length) onAdded?.(named[0]);
    set(setting.list ? listOf([...new Set([...paths, ...named])]) : (named[0] ?? paths[0] ?? ""));
    announce(`Added ${files.map((file) => file.name).join(", ")}.`);
  };

/**
 * Any path: it may be typed, since some keys take a built-in name or a link.
 * @param {Binding} binding
 * @param {import("./controls.js").Control} line
 * @returns {import("./controls.js").Control}
 */
export function pathControl(binding, line) {
  const input = /** @type {HTMLInputElement} */ (line.input);
  const node = element("div", { class: "path" }, input);
  const add = adder(binding);
  const choose = takeFiles(node, { multiple: binding.setting.list }, add);
  node.append(button("File…", choose, { "aria-label": `File for ${binding.wording.label}` }));
  return { ...line, node };
}

/**
 * @param {Binding} binding
 * @param {object} options
 * @param {string} options.invitation
 * @param {string} options.accept
 * @param {(path: string) => boolean} [options.isNamed]
 * @param {(path: string, name: string, paths: string[]) => HTMLElement[]} [options.tools] For a file.
 * @param {(path: string) => void} [options.onAdded]
 */
export function dropControl(binding, { invitation, accept, isNamed, tools, onAdded }) {
  const { list } = binding.setting;
  /** @type {string[]} */
  let paths = [];
  const named = element("ul", { class: "chips" });
  const node = element("div", { class: "field", role: "group" }, named);
  const add = adder(binding, isNamed, onAdded);
  const choose = takeFiles(node, { accept, multiple: list || Boolean(isNamed) }, add);
  const well = button([icon("add"), invitation], choose, { class: "well" });
  node.append(well);
  const chip = (/** @type {string} */ path) => {
    const name = path.replace(/^files\/(.*\/)?/, "");
    const remove = () => {
      binding.set(listOf(paths.filter((other) => other !== path)));
      well.focus();
    };
    return element(
      "li",
      {},
      element("span", {}, name),
      ...(tools?.(path, name, paths) ?? []),
      iconButton("close", `Remove ${name}`, remove),
    );
  };
  const show = (/** @type {string} */ value) => {
    const given = list ? itemsOf(value) : [value].filter(Boolean);
    const isSame = String(given) === String(paths);
    const focused = named.querySelector(":focus")?.getAttribute("aria-label");
    paths = given;
    if (isSame) return;
    fill(named, ...given.map(chip));
    [...named.querySelectorAll("button")].find((each) => each.ariaLabel === focused)?.focus();
  };
  return { node, show, paths: () => paths };
}

/** @type {import("./controls.js").Maker} */
export const picture = (binding) =>
  dropControl(binding, { invitation: "Drop or choose a picture", accept: PICTURES });

/** @type {import("./controls.js").Maker} Its frame, ornaments and fonts are kept beside it. */
export const themeFile = (binding) =>
  dropControl(binding, {
    invitation: "Drop or choose a theme file, with its pictures",
    accept: `.theme,.txt,.ttf,.otf,${PICTURES}`,
    isNamed: (path) => !PICTURE.test(path) && !/\.[ot]tf$/i.test(path),
  });
