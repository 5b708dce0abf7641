/* A job words its diagnostics for a book file, with each key in backquotes. Here they are put in the
 * words of the screen. */
import { wordingOf } from "./labels.js";
import { spelledOut } from "./values.js";

/** @typedef {import("./types.js").Setting} Setting */

/** @param {string} text */
const quoted = (text) => `“${text}”`;

export class Rewording {
  #job;
  /** @type {Map<string, Setting>} */
  #settings;

  /**
   * @param {import("./types.js").AnyJob} job
   * @param {Setting[]} table
   */
  constructor(job, table) {
    this.#job = job;
    const own = table.filter(({ jobs }) => jobs.includes(job));
    this.#settings = new Map(own.map((setting) => [setting.name, setting]));
  }

  /** @param {string} key */
  #label(key) {
    return wordingOf(this.#job, key).label;
  }

  /** @type {(key: string, value: string) => string} */
  #choice(key, value) {
    return wordingOf(this.#job, key).choices?.[value] ?? spelledOut(value);
  }

  /** @type {(key: string, text: string) => string} The key's values, in the words that follow it. */
  #withChoices(key, text) {
    const values = this.#settings.get(key)?.choices ?? [];
    return text.replace(/^ (?:to|is) [^;:]*/, (clause) =>
      clause.replace(/[\w-]+/g, (word) =>
        values.includes(word) ? quoted(this.#choice(key, word)) : word,
      ),
    );
  }

  /**
   * @param {string} text
   * @param {string} [subject] The key that it is about, which it may start with, unmarked.
   */
  text(text, subject) {
    // A key with a hyphen cannot be an ordinary word.
    const marked = text
      .replace(/^preflight\b/, "printer's checks")
      .replace(/"[^"]*"|`[^`]*`|[\w./-]*\w(?: = [\w-]+)?/g, (word, at) => {
        const [key, value] = word.split(" = ");
        const isKey = value || key.includes("-") || (at === 0 && key === subject);
        return isKey && this.#settings.has(key) ? `\`${word}\`` : word;
      });
    return marked.replace(
      /((?:\b[Ss]et|use) )?`([^` ]*)(?: = ([^`]*))?`([^`]*?)(?=[Ss]et `|use `|`|$)/g,
      (all, verb = "", key, value, rest) => {
        if (!this.#settings.has(key)) return all;
        if (!value) return verb + quoted(this.#label(key)) + this.#withChoices(key, rest);
        const choose = verb && (verb[0] === "S" ? "Choose " : "choose ");
        return choose + quoted(`${this.#label(key)}: ${this.#choice(key, value)}`) + rest;
      },
    );
  }

  /** @param {string} advice A command, a flag, or a key for one run: the screen has none of those. */
  #isForTerminal(advice) {
    const keys = [...advice.matchAll(/`([^` ]*)[^`]*`/g)].map(([, key]) => key);
    return (
      /`kropki|(^|\s)--[a-z]/.test(advice) || keys.some((key) => this.#settings.get(key)?.oneRun)
    );
  }

  /**
   * Without the ways that the screen lacks.
   * @param {string | null} remedy
   */
  remedy(remedy) {
    const onScreen = (remedy ?? "").replace(
      "`kropki check`",
      "“Check a puzzle”, on the first screen,",
    );
    const kept = onScreen.split("; ").flatMap((advice) => {
      const ways = advice.split(", or ");
      const open = ways.filter((way) => !this.#isForTerminal(way));
      return open[0] === ways[0] ? [open.join(", or ")] : [];
    });
    return this.text(kept.join("; "));
  }
}
