// What `kropki play` embeds in the page. This file holds types only, and is not itself embedded.

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} title its name without the size or the options
 * @property {string} variant
 * @property {number} size
 * @property {number} boxRows 0 where there are no boxes
 * @property {number} boxColumns
 * @property {boolean} diagonals
 * @property {string[]} ownHouses a cell's row and column; with its box; and with its diagonal too
 * @property {number} betweenBlack the digits that can lie between two black dots on a line
 * @property {number[]} marks the rows of CLUES that it may have
 * @property {number[]} negative those whose absence is a clue
 * @property {number[][]} partners the second cell's digits, by mark and by the first cell's digit
 * @property {string[]} rules
 * @property {string} brief the rules in one paragraph
 */

/**
 * @typedef {object} Group
 * @property {number} mark
 * @property {number[]} cells a thermometer's run from its bulb
 * @property {number} sum or a Calcudoku's target; 0 if it has none
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} number the record's own, by which an address names it
 * @property {string} name as in print, where each of a class's sheets counts from 1
 * @property {number} [sheet]
 * @property {number} kind
 * @property {string} level
 * @property {string} [date]
 * @property {string} [dateName]
 * @property {{ address: string, title: string }} [slot] which of its day's puzzles it is
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} givens
 * @property {string} solution
 * @property {string} [regions] a jigsaw's, as a number from 1 for each cell
 * @property {string} right the mark to the right of each cell, as a digit
 * @property {string} below
 * @property {Group[]} [groups]
 * @property {HardDigit[]} hard in solve order, the digits that are not simple when their turn comes
 * @property {string} record its clues as a puzzle file has them, for a later run to read back
 * @property {string} [earlier] the title of the page that it was carried over from. It is in no list.
 */

/**
 * @typedef {object} RecordedMove
 * @property {string} text
 * @property {number[]} cells
 * @property {[number, number][]} remove a cell, and the digits that it loses
 * @property {[number[], number[][]][]} [lists] in the order told: cells, and the ways to fill them
 */

/**
 * @typedef {object} HardDigit
 * @property {number} cell
 * @property {string} nudge
 * @property {RecordedMove[]} moves all that it builds on, in order; the last places the digit
 */

/**
 * @typedef {object} Data
 * @property {string} title
 * @property {Record<string, string>} lines
 * @property {string[]} symbols what is shown for each digit, from 1
 * @property {Kind[]} kinds
 * @property {Puzzle[]} puzzles those that are carried over come last
 * @property {{ date: string, dateName: string }} [first] a series' first day, if it has no issue here
 */

export {};
