// Joins the player's input to the game, and the game to the page.
import { readAddress, writeAddress } from "./address.js";
import { Board } from "./board.js";
import { byId, inputById, setText } from "./dom.js";
import { askFirst, closeMenu, fitFrame, isInDialog } from "./frame.js";
import { Game } from "./game.js";
import { findHint } from "./hint.js";
import { commandOf } from "./keys.js";
import { showChoices, showFame, showHint, showLabels, showPuzzle } from "./panels.js";
import { Rules, conflictsAt } from "./rules.js";
import { Shelf, gameKey, today } from "./shelf.js";
import { load, save } from "./store.js";
import { Words, clockText } from "./words.js";

/** @import { Hint } from "./hint.js" */
/** @import { Data, Puzzle } from "./types.js" */

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const words = new Words(data);
const shelf = new Shelf(data);

/** @type {Game} */
let game;
/** @type {Board} */
let board;
let selected = 0;
let noting = false;
/** @type {Hint | undefined} */
let hint;

const tellWrong = () => inputById("tell-wrong").checked;

/** @param {number} cell */
const about = (cell) => ({
  cell: words.cell(game.rules, cell),
  digit: words.digit(game.state.digits[cell]),
});

/** What is most worth saying of the board, with the selected cell first. */
function status() {
  const { rules, state } = game;
  if (state.revealed) return words.say("play-revealed");
  if (state.ended) {
    const best = shelf.best(rules.puzzle) === game.elapsed() ? words.say("play-new-best") : "";
    return `${words.say("play-complete", { time: clockText(game.elapsed()) })} ${best}`;
  }
  if (hint?.wrong) return "";
  const conflicts = game.conflicts();
  const near = conflictsAt(conflicts, selected);
  const wrong = tellWrong()
    ? [selected, ...rules.cells].find((cell) => game.isWrong(cell))
    : undefined;
  const told = near.length || wrong === selected ? near : conflicts.slice(0, 1);
  if (told.length) return told.map((each) => words.conflict(rules, state.digits, each)).join(" ");
  return wrong === undefined ? "" : words.say("play-wrong", about(wrong));
}

function showClock() {
  byId("time").textContent = clockText(game.elapsed());
}

/** @param {string} [message] in place of the board's status */
function show(message) {
  const { state, playing } = game;
  const best = shelf.best(game.rules.puzzle);
  if (!hint?.applies(game)) hint = undefined;
  board.update(game, { selected, move: hint?.move, tellWrong: tellWrong() });
  showHint(words, hint);
  byId("gate").hidden = state.started > 0;
  byId("board").classList.toggle("waiting", !state.started);
  byId("board").classList.toggle("complete", state.ended > 0);
  byId("notes").ariaPressed = String(noting);
  byId("pad").classList.toggle("noting", noting);
  byId("mistakes").textContent = String(state.mistakes);
  byId("best").textContent = best === undefined ? "–" : clockText(best);
  for (const button of document.querySelectorAll("#pad button, #tools button, #solve")) {
    button.ariaDisabled = String(!playing);
  }
  setText(byId("message"), message ?? status());
  showClock();
}

function showShelf() {
  if (game) showChoices(words, shelf, game.rules.puzzle);
  showFame(words, shelf);
}

function finish() {
  const { puzzle } = game.rules;
  const { hints, mistakes, ended, spoiled } = game.state;
  const result = { time: game.elapsed(), hints, mistakes, ended, name: inputById("player").value };
  shelf.finish(puzzle, spoiled || shelf.solved().includes(puzzle.id) ? undefined : result);
  showShelf();
}

const openKey = () => `open:${game.rules.puzzle.id}`;

/** A page may be shut with no warning, so this is also done every few seconds. */
function noteOpen() {
  if (game?.playing) save(openKey(), Date.now());
}

/** The clock has stood still while the puzzle was closed. */
function resume() {
  game.resume(Number(load(openKey())));
  if (game.playing) save(gameKey(game.rules.puzzle), game.state);
  noteOpen();
}

/** Takes up the saved game, which another tab may have played on. */
function catchUp() {
  game = new Game(game.rules, load(gameKey(game.rules.puzzle)) ?? game.state);
  if (!hint?.applies(game)) hint = undefined;
}

/**
 * Every change to a game goes through here, and so starts from the saved one.
 * @param {() => string | void} action may return a message
 */
function play(action) {
  catchUp();
  const wasOver = game.state.ended > 0;
  const message = action();
  save(gameKey(game.rules.puzzle), game.state);
  noteOpen();
  if (game.state.ended && !wasOver && !game.state.revealed) finish();
  show(message ?? undefined);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} [message]
 */
function openPuzzle(puzzle, message) {
  const rules = new Rules(puzzle, data.kinds[puzzle.kind]);
  noteOpen();
  game = new Game(rules, load(gameKey(puzzle)));
  resume();
  board = new Board(rules, words);
  selected = Math.max(game.state.digits.indexOf(0), 0);
  hint = undefined;
  save("last", puzzle.id);
  byId("game").hidden = false;
  byId("early").hidden = true;
  showChoices(words, shelf, puzzle);
  showPuzzle(words, rules);
  show(message);
}

/** What a page with nothing to offer says. One that was not written again can outlive its day. */
function waitingMessage() {
  const { date = "", dateName = "" } = data.first ?? data.puzzles[0] ?? {};
  return date > today() ? words.say("play-first", { date: dateName }) : words.say("play-late");
}

function followAddress() {
  const name = readAddress(shelf);
  const named = shelf.find(name);
  const puzzle = named && shelf.isOpen(named) ? named : shelf.usual();
  const closed = named && named !== puzzle ? named : undefined;
  const notYet = closed && words.say("play-not-yet", { date: closed.dateName ?? "" });
  const missing = name && !named ? words.say("play-not-found") : undefined;
  if (puzzle) openPuzzle(puzzle, notYet ?? missing);
  else {
    byId("game").hidden = true;
    byId("early").hidden = false;
    byId("closed").textContent = notYet ?? waitingMessage();
  }
}

/** Brings the board into sight, and gives it the keys. */
function focusBoard() {
  closeMenu();
  scrollTo(0, 0);
  (game.state.started ? board.cells[selected] : byId("start")).focus();
}

/** @param {Puzzle | undefined} puzzle */
function goTo(puzzle) {
  if (puzzle) {
    writeAddress(shelf, puzzle);
    openPuzzle(puzzle);
  } else {
    const { date, sheet } = game.rules.puzzle;
    show(words.say(date ? "play-dated-solved" : sheet ? "play-sheet-solved" : "play-all-solved"));
  }
  focusBoard();
}

/** @param {number} cell */
function select(cell) {
  selected = cell;
  show();
  board.cells[cell].focus();
}

/** @param {number} digit 0 erases */
function enter(digit) {
  if (!game.playing) return;
  play(() => {
    if (game.rules.givens[selected]) return words.say("play-fixed", about(selected));
    if (digit === 0) return game.erase(selected);
    return noting ? game.note(selected, digit) : game.write(selected, digit, tellWrong());
  });
}

/** Finds a hint, or shows its next move, or at its end does as it says. */
function pressHint() {
  if (!game.playing) return undefined;
  if (!hint) {
    hint = findHint(game, words);
    if (!hint) return words.say("play-hint-none");
    game.countHint(hint.cell);
  } else if (!hint.atEnd) hint.shown++;
  else if (hint.wrong) game.erase(hint.cell);
  else game.place(hint.cell, game.rules.solution[hint.cell]);
  if (hint.atEnd) selected = hint.cell;
  return undefined;
}

/** @type {Record<string, () => void>} */
const tools = {
  erase: () => enter(0),
  undo: () => play(() => game.undo()),
  fill: () => play(() => game.fill()),
  hint: () => play(pressHint),
  "hint-back"() {
    if (hint?.shown) hint.shown--;
    if (hint?.shown) show();
    else select(selected); // the button goes, and the focus must not go with it
  },
  "hint-close"() {
    hint = undefined;
    select(selected);
  },
  solve() {
    askFirst(words.say("play-solve-question"), words.say("play-solve"), () => {
      play(() => game.reveal());
      focusBoard();
    });
    if (!isInDialog()) focusBoard();
  },
  notes() {
    noting = !noting;
    show();
  },
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const command = game?.playing && !isInDialog() ? commandOf(event, words.data.symbols) : undefined;
  if (!command) return;
  event.preventDefault();
  const { size } = game.rules;
  const { tool, digit, step } = command;
  if (tool) tools[tool]();
  if (digit !== undefined && digit <= size) enter(digit);
  if (step) {
    const { row, column } = game.rules.place(selected);
    const within = (/** @type {number} */ line) => Math.min(Math.max(line, 0), size - 1);
    select(within(row + step[0]) * size + within(column + step[1]));
  }
  board.cells[selected].focus();
}

/**
 * @param {Event} event
 * @param {string} name
 */
function numberAt({ target }, name) {
  const found = target instanceof Element ? target.closest(`[${name}]`) : null;
  return found ? Number(found.getAttribute(name)) : undefined;
}

function listenToPlay() {
  for (const [id, tool] of Object.entries(tools)) {
    byId(id).addEventListener("click", () => game.playing && tool());
  }
  byId("start").addEventListener("click", () => {
    play(() => game.start());
    focusBoard();
  });
  // On the press, since selecting redraws the cell and a click would then be lost.
  for (const type of ["pointerdown", "focusin"]) {
    byId("grid").addEventListener(type, (event) => {
      const cell = numberAt(event, "data-cell");
      if (cell !== undefined && cell !== selected) select(cell);
    });
  }
  byId("pad").addEventListener("click", (event) => {
    const digit = numberAt(event, "data-digit");
    if (digit) enter(digit);
  });
  document.addEventListener("keydown", pressKey);
}

function restart() {
  hint = undefined;
  play(() => game.restart());
  focusBoard();
}

function listenToChoices() {
  window.addEventListener("hashchange", followAddress);
  byId("level").addEventListener("change", () => goTo(shelf.find(inputById("level").value)));
  byId("puzzle").addEventListener("change", () => goTo(shelf.find(inputById("puzzle").value)));
  byId("today").addEventListener("click", () => goTo(shelf.newest()));
  byId("new-game").addEventListener("click", () => goTo(shelf.next(game.rules.puzzle)));
  byId("restart").addEventListener("click", () => {
    catchUp();
    if (game.playing)
      askFirst(words.say("play-restart-question"), words.say("play-restart"), restart);
    else restart();
  });
  byId("day").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) goTo(shelf.find(target.value));
  });
  byId("tell-wrong").addEventListener("change", () => {
    save("tell-wrong", tellWrong());
    show();
  });
  byId("player").addEventListener("input", () => {
    save("player", inputById("player").value);
    shelf.sign(inputById("player").value, game.state.ended);
    showFame(words, shelf);
  });
}

/** Shows what is saved, which other tabs write to as well. */
function showSaved() {
  inputById("tell-wrong").checked = load("tell-wrong") ?? true;
  inputById("player").value = load("player") ?? "";
  showShelf();
  if (!game) return;
  catchUp();
  show();
}

/** Runs the clock. At midnight the new day's puzzle is offered, and the open one stays. */
function keepTime() {
  setInterval(noteOpen, 2000);
  window.addEventListener("pagehide", noteOpen);
  let day = today();
  setInterval(() => {
    if (game) showClock();
    if (day === today()) return;
    day = today();
    if (game) showShelf();
    else followAddress();
  }, 250);
}

showLabels(words);
fitFrame(words);
showSaved();
listenToPlay();
listenToChoices();
window.addEventListener("storage", ({ key }) => key?.includes(":open:") || showSaved());
window.addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !game) return;
  catchUp();
  resume();
  showSaved();
});
followAddress();
keepTime();
