// The address's fragment, which names the puzzle.

/** @import { Shelf } from "./shelf.js" */
/** @import { Puzzle } from "./types.js" */

/**
 * Puts the player's choice in the address, for a reload or a bookmark. The newest issue has the
 * bare address, which tomorrow means tomorrow's.
 * @param {Shelf} shelf
 * @param {Puzzle} puzzle
 */
export function writeAddress(shelf, puzzle) {
  const newest = shelf.newest();
  const address = new URL(location.href);
  address.hash = puzzle === newest ? "" : puzzle.id;
  history.replaceState({ newest: newest?.date }, "", address);
}

/**
 * What the address names. A choice made on the page lapses when a newer issue comes out, and an
 * address that was typed or followed never does.
 * @param {Shelf} shelf
 */
export function readAddress(shelf) {
  const newest = shelf.newest();
  if (newest && history.state?.newest < (newest.date ?? "")) writeAddress(shelf, newest);
  // A puzzle's name may have any letters. Unlike decodeURIComponent(), this never throws.
  return (new URLSearchParams(`name=${location.hash.slice(1)}`).get("name") ?? "").toLowerCase();
}
