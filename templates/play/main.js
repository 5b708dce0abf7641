// Joins the player's input to the game, and the game to the page.
import { Board } from "./board.js";
import { byId, inputById } from "./dom.js";
import { Game } from "./game.js";
import { showChoices, showFame, showHint, showLabels, showPuzzle } from "./panels.js";
import { Rules, conflictsAt } from "./rules.js";
import { Shelf } from "./shelf.js";
import { load, save } from "./store.js";
import { Words, clockText } from "./words.js";

/** @import { Hint } from "./game.js" */
/** @import { Data, Puzzle } from "./types.js" */

// The cells of all the steps of a long hint would cover half the grid.
const MOST_STEPS_MARKED = 6;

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

/**
 * An id stays the same when a puzzle is turned, and a saved board must not.
 * @param {Puzzle} puzzle
 */
const gameKey = (puzzle) => `game:${puzzle.id}:${puzzle.solution}`;

/** @param {number} cell */
const about = (cell) => ({ cell: words.cell(game.rules, cell), digit: game.state.digits[cell] });

/** What is most worth saying of the board, with the selected cell first. */
function status() {
  const { rules, state } = game;
  if (state.revealed) return words.say("play-revealed");
  if (state.ended) {
    const best = shelf.best(rules.puzzle) === game.elapsed() ? words.say("play-new-best") : "";
    return `${words.say("play-complete", { time: clockText(game.elapsed()) })} ${best}`;
  }
  if (hint?.wrong) return words.say("play-hint-wrong", about(hint.cell));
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
  const marked = hint
    ? [
        hint.cell,
        ...hint.fresh.slice(-MOST_STEPS_MARKED).flatMap((step) => step.slice(1, 1 + step[0])),
      ]
    : [];
  board.update(game, { selected, marked, tellWrong: tellWrong() });
  byId("start").hidden = state.started > 0;
  byId("board").classList.toggle("waiting", !state.started);
  byId("board").classList.toggle("complete", state.ended > 0);
  byId("notes").ariaPressed = String(noting);
  byId("pad").classList.toggle("noting", noting);
  byId("mistakes").textContent = String(state.mistakes);
  byId("best").textContent = best === undefined ? "–" : clockText(best);
  for (const button of document.querySelectorAll("#pad button, #tools button")) {
    button.ariaDisabled = String(!playing);
  }
  const text = message ?? status();
  if (byId("message").textContent !== text) byId("message").textContent = text;
  showClock();
}

function finish() {
  const { hints, mistakes, ended, revealed } = game.state;
  const name = inputById("player").value;
  shelf.finish(
    game.rules.puzzle,
    revealed || shelf.solved().includes(game.rules.puzzle.id)
      ? undefined
      : { time: game.elapsed(), hints, mistakes, ended, name },
  );
  showChoices(words, shelf, game.rules.puzzle);
  showFame(words, shelf);
}

/** @param {() => string | void} action may return a message */
function move(action) {
  if (game.state.ended) return;
  hint = undefined;
  const message = action();
  save(gameKey(game.rules.puzzle), game.state);
  if (game.state.ended) finish();
  showHint(words, hint);
  show(message ?? undefined);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} [message]
 */
function openPuzzle(puzzle, message) {
  const rules = new Rules(puzzle, data.kinds[puzzle.kind]);
  game = new Game(rules, load(gameKey(puzzle)));
  board = new Board(rules, words);
  selected = 0;
  hint = undefined;
  save("last", puzzle.id);
  byId("game").hidden = false;
  showChoices(words, shelf, puzzle);
  showPuzzle(words, rules);
  showHint(words);
  show(message);
}

function followAddress() {
  const name = location.hash.slice(1).toLowerCase();
  const named = shelf.find(name);
  const puzzle = named && shelf.isOpen(named) ? named : shelf.usual();
  const closed = named && named !== puzzle ? named : puzzle ? undefined : data.puzzles[0];
  const missing = name && !named ? words.say("play-not-found") : undefined;
  const message = closed ? words.say("play-not-yet", { date: closed.dateName ?? "" }) : missing;
  if (puzzle) openPuzzle(puzzle, message);
  byId("closed").textContent = puzzle ? "" : (message ?? "");
}

/** @param {Puzzle | undefined} puzzle */
function goTo(puzzle) {
  if (!puzzle) {
    show(words.say("play-all-solved"));
    return;
  }
  history.replaceState(null, "", `#${puzzle.id}`);
  openPuzzle(puzzle);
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
  move(() => {
    if (game.rules.givens[selected]) return words.say("play-fixed", about(selected));
    if (digit === 0) return game.erase(selected);
    return noting ? game.note(selected, digit) : game.write(selected, digit, tellWrong());
  });
}

function giveHint() {
  hint = game.hint();
  selected = hint?.cell ?? selected;
  return hint ? undefined : words.say("play-hint-none");
}

/** @type {Record<string, () => void>} */
const tools = {
  erase: () => enter(0),
  undo: () => move(() => game.undo()),
  fill: () => move(() => game.fill()),
  hint: () => move(giveHint),
  solve: () => confirm(words.say("play-solve-question")) && move(() => game.reveal()),
  notes() {
    noting = !noting;
    show();
  },
};

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {KeyboardEvent} event */
function keyAction({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  const { size } = game.rules;
  if (ctrlKey || metaKey || altKey)
    return key.toLowerCase() === "z" && !altKey && !shiftKey ? tools.undo : undefined;
  if (key in ARROWS) {
    const { row, column } = game.rules.place(selected);
    const within = (/** @type {number} */ line) => Math.min(Math.max(line, 0), size - 1);
    return () => select(within(row + ARROWS[key][0]) * size + within(column + ARROWS[key][1]));
  }
  // By the key's place too, since a French keyboard has its digits on Shift.
  const digit = /^\d$/.test(key) ? Number(key) : Number(/^Digit(\d)$/.exec(code)?.[1]);
  if (digit <= size) return () => enter(digit);
  if (key === "Backspace" || key === "Delete") return tools.erase;
  return key.toLowerCase() === "n" ? tools.notes : undefined;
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
    move(() => game.start());
    select(Math.max(game.state.digits.indexOf(0), 0));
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
  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("select, input[type=text]");
    const action = game?.playing && !typing ? keyAction(event) : undefined;
    if (action) event.preventDefault();
    action?.();
  });
}

function listenToChoices() {
  window.addEventListener("hashchange", followAddress);
  byId("level").addEventListener("change", () => goTo(shelf.find(inputById("level").value)));
  byId("puzzle").addEventListener("change", () => goTo(shelf.find(inputById("puzzle").value)));
  byId("new-game").addEventListener("click", () =>
    goTo(shelf.next(game.rules.puzzle.level, game.rules.puzzle)),
  );
  byId("restart").addEventListener("click", () => {
    if (game.playing && !confirm(words.say("play-restart-question"))) return;
    // Hints that were seen stay counted, or they would buy a best time.
    save(gameKey(game.rules.puzzle), {
      ...new Game(game.rules, null).state,
      hints: game.state.hints,
    });
    openPuzzle(game.rules.puzzle);
  });
  byId("tell-wrong").addEventListener("change", () => {
    save("tell-wrong", tellWrong());
    show();
  });
  byId("player").addEventListener("input", () => {
    save("player", inputById("player").value);
    shelf.sign(game.state.ended, inputById("player").value);
    showFame(words, shelf);
  });
}

inputById("tell-wrong").checked = load("tell-wrong") ?? true;
inputById("player").value = load("player") ?? "";
showLabels(words);
showFame(words, shelf);
listenToPlay();
listenToChoices();
followAddress();
setInterval(() => game && showClock(), 250);
