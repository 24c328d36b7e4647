// The shape of the data that frames.c writes into the page. The scripts of this folder are joined,
// in the order of their names, into one module. They know no rule of the game and no word of any
// language: they only draw.

/**
 * @typedef {0 | 1} Seat
 *
 * @typedef {object} Ship
 * @property {number} cell The top or left end. Cells are numbered in reading order, from 0.
 * @property {number} length
 * @property {boolean} down
 *
 * @typedef {object} Position What both seats know of one grid at some moment.
 * @property {string} marks A digit for each cell: an index into `Game.marks`.
 * @property {string} sunk A digit for each ship: 1 if it is sunk. Empty until the fleet is placed.
 * @property {string} heat Two hex digits for each cell: the chance of a ship, in per cent.
 * @property {boolean} exact False if `heat` is an estimate.
 *
 * @typedef {object} Side
 * @property {Ship[]} ships
 * @property {number[]} mines
 * @property {Position[]} positions
 *
 * @typedef {object} Shot
 * @property {number} cell
 * @property {number} best The cell to have called; `cell` if none was better.
 * @property {string} answer In English, as a name for styles.
 * @property {boolean} backfired
 * @property {boolean} wasted
 * @property {string} name Such as "B7".
 * @property {string} said The answer, in the page's language.
 * @property {string} review Such as "chance 12%, best was C3 with 31%".
 *
 * @typedef {object} Frame The game after a move. Frame 0 is before the fleets are placed.
 * @property {Seat | null} seat Who moved.
 * @property {string} text What happened.
 * @property {string} next Whose turn it is and why, or who won.
 * @property {Shot[]} shots
 * @property {number | null} revealed The cell that the mover gave away.
 * @property {[number, number]} positions For each side, an index into its `positions`.
 * @property {[number, number]} hits By each seat so far.
 * @property {[number, number]} expected The hits that each seat could expect so far.
 *
 * @typedef {object} Game
 * @property {string[]} columns
 * @property {number} height
 * @property {number} fleetCells
 * @property {{id: string, name: string}[]} marks
 * @property {[Side, Side]} sides
 * @property {Frame[]} frames
 * @property {Record<string, string>} words
 */
