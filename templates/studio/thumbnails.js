/* Choices shown as small pictures, each a real page from a tiny job of its own. */
import * as api from "./api.js";
import { choices } from "./controls.js";
import { element, fill } from "./dom.js";
import { fileOf, pageImage } from "./pages.js";
import { themeFile } from "./uploads.js";
import { isYes, spelledOut } from "./values.js";

/** @typedef {import("./types.js").Order} Order */
/** @typedef {(file: import("./types.js").PreviewFile) => number} PagePicker */

/**
 * Draws a page of a job in a frame. If the job fails, the frame is left empty.
 * @param {HTMLElement} frame
 * @param {Order} order
 * @param {string[]} files The first of these that the job makes is drawn.
 * @param {PagePicker} pick
 * @param {AbortSignal} signal
 */
export async function drawThumbnail(frame, order, files, pick, signal) {
  // With a state of its own, it takes nothing from a work that happens to have its name.
  const preview = await api.preview("thumbnail", { ...order, state: "" }, signal);
  const [file] = files.flatMap((name) => fileOf(preview, name) ?? []);
  if (!preview.id) return fill(frame);
  fill(frame, await pageImage(preview.id, file.name, pick(file), frame.clientWidth, signal));
  await api.dropPreview(preview.id);
}

/** The pictures of one screen. They are drawn one at a time, and only while they can be seen. */
export class Thumbnails {
  /** @type {{frame: HTMLElement, order: () => Order, pick: PagePicker, drawn?: string}[]} */
  #all = [];
  /** @type {AbortSignal | null} */
  #signal = null;
  #turn = Promise.resolve();

  /** @param {import("./work.js").Work} work */
  constructor(work) {
    this.work = work;
  }

  /**
   * @param {string[]} values
   * @param {(value: string) => Record<string, string>} flagsOf Those that are empty are left out.
   * @param {PagePicker} pick
   * @param {(given: string) => string} chosen The value to mark.
   * @returns {import("./controls.js").Maker}
   */
  control(values, flagsOf, pick, chosen) {
    return ({ set, wording }) => {
      /** @type {[string, Node][]} */
      const options = values.map((value) => {
        const frame = element("span", { class: "frame" });
        this.#all.push({ frame, order: () => this.#order(flagsOf(value)), pick });
        return [value, element("span", {}, frame, wording.choices?.[value] ?? spelledOut(value))];
      });
      const { node, mark } = choices("radio", options, ([value]) => set(value), "tiles");
      new IntersectionObserver(() => this.#signal && this.draw(this.#signal)).observe(node);
      return { node, show: (given) => mark([chosen(given)]) };
    };
  }

  /**
   * The field for the theme.
   * @param {import("./editor.js").Editor} editor
   * @param {Record<string, string>} flags For a job of a page or so.
   * @param {PagePicker} pick
   */
  themes({ form, start }, flags, pick) {
    const chosen = (/** @type {string} */ given) => this.theme(given);
    const bundled = this.control(start.themes, (theme) => ({ ...flags, theme }), pick, chosen);
    /** @type {import("./controls.js").Maker} */
    const control = (binding) => {
      const [tiles, own] = [bundled(binding), themeFile(binding)];
      tiles.node.setAttribute("aria-label", "Our themes");
      const show = (/** @type {string} */ given) => {
        tiles.show(given);
        own.show(/[./]/.test(given) ? given : "");
      };
      return {
        node: element("div", { class: "field", role: "group" }, tiles.node, own.node),
        show,
      };
    };
    return form.field("theme", { control, clears: ["large-print"] });
  }

  theme(given = this.work.value("theme")) {
    return given || (isYes(this.work.value("large-print")) ? "large-print" : "modern");
  }

  /**
   * @param {Record<string, string>} flags
   * @returns {Order}
   */
  #order(flags) {
    const { job } = this.work;
    const variant = this.work.value("variant", 1) || this.work.value("variant");
    const given = Object.entries({ seed: "1", level: "easy", variant, ...flags }).filter(
      ([, value]) => value,
    );
    return { job, name: "thumbnail", text: `[${job}]\n`, flags: Object.fromEntries(given) };
  }

  /** @param {AbortSignal} signal Ends the drawing, when the main preview needs the server. */
  draw(signal) {
    this.#signal = signal;
    // A picture that cannot be had is tried again after the next preview; its name is still there.
    this.#turn = this.#turn.then(() => this.#drawMissing(signal)).catch(() => {});
  }

  /** @param {AbortSignal} signal */
  async #drawMissing(signal) {
    for (const each of this.#all) {
      const order = each.order();
      const wanted = JSON.stringify(order);
      if (each.drawn === wanted || each.frame.closest("details:not([open])")) continue;
      await drawThumbnail(each.frame, order, ["book.pdf", "worksheets.pdf"], each.pick, signal);
      each.drawn = wanted;
    }
  }
}
