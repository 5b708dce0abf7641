// The page inside another site's frame. There it must not scroll, so all that play does not need is
// behind a button.
import { byId } from "./dom.js";

/** @import { Words } from "./words.js" */

const isFramed = window.self !== window.top;

/** @param {string} id */
const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export const isInDialog = () => document.querySelector("dialog[open]") !== null;

export const closeMenu = () => dialogById("menu").close();

/** @param {Words} words */
export function fitFrame(words) {
  if (!isFramed) return;
  document.documentElement.classList.add("framed");
  byId("menu").append(byId("more"), byId("help"), byId("hall"));
  const opener = byId("open-menu");
  opener.hidden = false;
  opener.ariaLabel = opener.title = words.say("play-more");
  opener.addEventListener("click", () => dialogById("menu").showModal());
  for (const button of document.querySelectorAll("[data-closes]")) {
    button.ariaLabel = words.say("play-close");
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}

/**
 * Does something if the player agrees. A frame may be barred from the browser's own question.
 * @param {string} question
 * @param {string} answer
 * @param {() => void} action
 */
export function askFirst(question, answer, action) {
  if (!isFramed) {
    if (confirm(question)) action();
    return;
  }
  byId("question-text").textContent = question;
  byId("go-ahead").textContent = answer;
  byId("go-ahead").onclick = () => {
    dialogById("question").close();
    action();
  };
  dialogById("question").showModal();
}
