/* The sign that slow work is under way: how far it has come, and the way to cancel it. */
import { link } from "./api.js";
import { button, element, fill } from "./dom.js";

const MILLISECONDS_BETWEEN_LOOKS = 400;

export class Doing {
  #words = element("span");
  #bar = element("progress", { "aria-label": "Progress" });
  node = element(
    "div",
    { class: "doing", hidden: true },
    this.#words,
    this.#bar,
    button("Cancel", () => link.cancel().catch(() => {})),
  );
  #timer = 0;

  /** @param {string} words */
  begin(words) {
    this.end();
    this.#show(words, null);
    this.node.hidden = false;
    const timer = setInterval(async () => {
      const progress = await link.progress().catch(() => null);
      if (timer === this.#timer) this.#show(words, progress);
    }, MILLISECONDS_BETWEEN_LOOKS);
    this.#timer = timer;
  }

  end() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.node.hidden = true;
  }

  /** @type {(words: string, progress: import("./types.js").Progress | null) => void} */
  #show(words, progress) {
    const isOn = progress && progress.done < progress.total;
    fill(this.#words, isOn ? `${progress.task}: ${progress.done} of ${progress.total}` : words);
    if (isOn) this.#bar.value = progress.done / progress.total;
    else this.#bar.removeAttribute("value");
  }
}
