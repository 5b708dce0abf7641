// What `kropki play` embeds in the page. This file holds types only, and is not itself embedded.

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {number} size
 * @property {number} boxRows 0 where there are no boxes
 * @property {number} boxColumns
 * @property {number} betweenBlack the digits that can lie between two black dots on a line
 * @property {number[][]} partners by mark (blank, white, black) and digit; digit d is bit d - 1
 * @property {string[]} rules
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} number
 * @property {number} kind
 * @property {string} level
 * @property {string} [date]
 * @property {string} [dateName]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} givens
 * @property {string} solution
 * @property {string} right the mark to the right of each cell, as a digit
 * @property {string} below
 * @property {number[][]} steps each a count of cells, those cells, a sentence, and its values
 * @property {number[][]} hints for each placement, its steps, each as a distance from the last
 */

/**
 * @typedef {object} Data
 * @property {string} title
 * @property {Record<string, string>} lines
 * @property {string[]} texts the sentences and values that steps refer to
 * @property {Kind[]} kinds
 * @property {Puzzle[]} puzzles
 */

export {};
