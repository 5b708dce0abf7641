/* Errors and warnings, in words for someone who has never seen the command line. */
import { Refusal } from "./api.js";
import { element } from "./dom.js";
import { capital } from "./values.js";

/** @typedef {import("./types.js").Diagnostic} Diagnostic */

/** A job found its input wrong. */
export class Failure extends Error {
  /** @param {Diagnostic[]} diagnostics */
  constructor(diagnostics) {
    const error = diagnostics.find(isError);
    super(error?.message ?? "the files could not be made");
    this.remedy = error?.remedy ?? null;
    this.diagnostic = error;
  }
}

/** @param {Diagnostic} diagnostic */
export const isError = (diagnostic) => diagnostic.severity === "error";

/**
 * @param {unknown} error
 * @param {...number} statuses
 */
export const isRefusal = (error, ...statuses) =>
  error instanceof Refusal && statuses.includes(error.status);

/** @param {string} text */
const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {{severity: string, message: string, remedy?: string | null}} said */
export function notice({ severity, message, remedy }) {
  /** @param {string} text */
  const line = (text) => element("p", {}, sentence(text.replace(/`([^`]*)`/g, "“$1”")));
  return element(
    "div",
    { class: `problem ${severity}` },
    element("span", { class: "unseen" }, `${capital(severity)}: `),
    line(message),
    remedy && line(remedy),
  );
}

/** @param {unknown} error Whatever was thrown. */
export function problem(error) {
  const { message, remedy } = /** @type {{message: string, remedy?: string | null}} */ (error);
  return notice({ severity: "error", message, remedy });
}
