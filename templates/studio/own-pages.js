/* The publisher's own pages: typed or dropped, and put in order. Each is a Markdown file. */
import * as api from "./api.js";
import { ask, tell } from "./dialog.js";
import { button, element, icon, iconButton, newId } from "./dom.js";
import { PICTURE, PICTURES, dropControl } from "./uploads.js";
import { listOf, safeName } from "./values.js";

const HELP =
  "With no heading, a few lines are set as a dedication. Start a line with - for a list, and put ** around bold words.";

/** @typedef {{heading: string, words: string}} Page As it is typed. */

/** @param {string} markdown */
function pageOf(markdown) {
  const [, heading = "", rest] = /^(?:# +(.*)\n*)?([^]*)$/.exec(markdown) ?? [];
  return { heading, words: rest.replace(/ +$/gm, "") };
}

/** @param {Page} page In Markdown, a line runs on unless it ends in two spaces. */
const markdownOf = ({ heading, words }) =>
  `${heading && `# ${heading}\n\n`}${words.replace(/(?<=\S) *\n(?=\S)/g, "  \n")}\n`;

/**
 * @param {Page} page It takes what is typed, even if the user gives up.
 * @returns {Promise<boolean>} Whether it is to go in.
 */
async function askForPage(page) {
  const heading = element("input", { type: "text", id: newId(), value: page.heading });
  const words = element("textarea", { rows: 8, id: newId(), autofocus: true }, page.words);
  /** @type {(label: string, input: HTMLElement) => HTMLElement} */
  const field = (label, input) =>
    element("div", { class: "field" }, element("label", { for: input.id }, label), input);
  const content = [
    field("Heading, if it has one", heading),
    field("Words", words),
    element("p", { class: "help" }, HELP),
  ];
  const answer = await ask("Your page", content, ["Put it in the book"]);
  Object.assign(page, { heading: heading.value.trim(), words: words.value.trim() });
  return Boolean(answer && (page.heading || page.words));
}

/**
 * @param {(path: string) => void} turnTo Is told which file is being changed.
 * @returns {import("./controls.js").Maker} Pictures that are dropped with the files stay beside them.
 */
export const ownPages = (turnTo) => (binding) => {
  /** @type {Map<string, Page>} What was typed and not put in, by the path that it was for. */
  const drafts = new Map();

  /** @param {string} path That of a page to change, or empty for a new one. */
  async function write(path) {
    const stored = pageOf(path && (await (await api.read(path)).content.text()));
    const page = drafts.get(path) ?? { ...stored };
    drafts.set(path, page);
    if (!(await askForPage(page))) return;
    const nameOf = (/** @type {string} */ each) => each.replace(/.*\//, "");
    const keepsName = path && page.heading === stored.heading;
    const stem = safeName(page.heading || page.words.slice(0, 24)) || "Page";
    let name = keepsName ? nameOf(path) : `${stem}.md`;
    for (let number = 2; !keepsName && control.paths().map(nameOf).includes(name); number++)
      name = `${stem} ${number}.md`;
    const at = control.paths().indexOf(path);
    const { paths, targets } = await binding.store([new File([markdownOf(page)], name)]);
    paths[at < 0 ? paths.length : at] = targets[0];
    turnTo(targets[0]);
    binding.set(listOf(paths));
    drafts.delete(path);
  }

  /** @type {(path: string, name: string, paths: string[]) => HTMLElement[]} */
  function tools(path, name, paths) {
    const at = paths.indexOf(path);
    const move = (/** @type {"up" | "down"} */ way, /** @type {number} */ to) => {
      const others = paths.filter((each) => each !== path);
      const made = iconButton(way, `Move ${name} ${way}`, () => {
        turnTo(path);
        binding.set(listOf([...others.slice(0, to), path, ...others.slice(to)]));
      });
      made.disabled = !(to in paths);
      return made;
    };
    const edit = iconButton("pencil", `Change ${name}`, () => write(path).catch(tell));
    return [
      ...(path.startsWith("files/") ? [edit] : []),
      ...(paths.length > 1 ? [move("up", at - 1), move("down", at + 1)] : []),
    ];
  }

  const control = dropControl(binding, {
    invitation: "Drop or choose Markdown files",
    accept: `.md,.markdown,.txt,${PICTURES}`,
    isNamed: (path) => !PICTURE.test(path),
    tools,
    onAdded: turnTo,
  });
  const typer = button([icon("pencil"), "Type a page…"], () => write("").catch(tell), {
    class: "well",
  });
  control.node.lastElementChild?.before(typer);
  return control;
};
