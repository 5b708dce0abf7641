/* The switch between the things that a job makes, such as its sheets and their key. */
import { choices } from "./controls.js";
import { element, fill } from "./dom.js";

export class Tabs {
  node = element("div", { class: "tabs" });
  /** The one to show, whenever it is on offer. */
  wanted = "";
  #offered = "";
  /** @type {(chosen: string[]) => void} */
  #mark = () => {};
  #onChoice;

  /** @param {() => unknown} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  /**
   * @param {[string, string][]} options Values and their names.
   * @param {string} [label]
   * @returns {[string, string]} The one that is chosen.
   */
  offer(options, label = "What to show") {
    if (String(options) !== this.#offered) {
      const { node, mark } = choices("radio", options, ([value]) => {
        this.wanted = value;
        this.#onChoice();
      });
      node.setAttribute("aria-label", label);
      fill(this.node, options.length > 1 && node);
      this.#mark = mark;
      this.#offered = String(options);
    }
    const chosen = options.find(([value]) => value === this.wanted) ?? options[0];
    this.#mark([chosen[0]]);
    return chosen;
  }
}
