/* The publisher's own pages: typed or dropped, and put in order. Each is a Markdown file. */
import * as api from "./api.js";
import { ask, tell } from "./dialog.js";
import { button, element, icon, iconButton, newId } from "./dom.js";
import { PICTURE, PICTURES, dropControl } from "./uploads.js";
import { listOf, safeName } from "./values.js";

const HELP =
  "With no heading, a few lines are set as a dedication. Leave an empty line between paragraphs. Start a line with - for a list, and put ** around bold words.";

/**
 * @param {string} markdown
 * @returns {Promise<{heading: string, markdown: string} | null>}
 */
async function askForPage(markdown) {
  const [, title = "", rest] = /^(?:# +(.*)\n*)?([^]*)$/.exec(markdown) ?? [];
  const heading = element("input", { type: "text", id: newId(), value: title });
  const words = element("textarea", { rows: 8, id: newId(), autofocus: true }, rest);
  /** @type {(label: string, input: HTMLElement) => HTMLElement} */
  const field = (label, input) =>
    element("div", { class: "field" }, element("label", { for: input.id }, label), input);
  const content = [
    field("Heading, if it has one", heading),
    field("Words", words),
    element("p", { class: "help" }, HELP),
  ];
  const answer = await ask("Your page", content, ["Put it in the book"]);
  const [head, body] = [heading.value.trim(), words.value.trim()];
  if (!answer || !(head || body)) return null;
  return { heading: head, markdown: `${head && `# ${head}\n\n`}${body}\n` };
}

/**
 * @param {(path: string) => void} turnTo Is told which file is being changed.
 * @returns {import("./controls.js").Maker} Pictures that are dropped with the files stay beside them.
 */
export const ownPages = (turnTo) => (binding) => {
  /** @param {string} [path] That of a page to change. */
  async function write(path) {
    const page = await askForPage(path ? await (await api.read(path)).content.text() : "");
    if (!page) return;
    const taken = control.paths().map((each) => each.split("/").pop());
    const stem = safeName(page.heading) || "Dedication";
    let name = path?.split("/").pop() ?? `${stem}.md`;
    for (let number = 2; !path && taken.includes(name); number++) name = `${stem} ${number}.md`;
    await control.add([new File([page.markdown], name)]);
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
  const typer = button([icon("pencil"), "Type a page…"], () => write().catch(tell), {
    class: "well",
  });
  control.node.lastElementChild?.before(typer);
  return control;
};
