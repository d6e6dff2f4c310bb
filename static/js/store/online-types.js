// Types of online play. The browser never loads this file.

/** @import { Outcome, Side } from "../lib/types.js" */

/**
 * A game as the server tells it to one page.
 * @typedef {object} OnlineState
 * @property {string} id
 * @property {number} version 0 if the game could not be read
 * @property {Side} [side] the seat that the page's secret holds
 * @property {boolean} joined
 * @property {string[]} moves
 * @property {string} fen
 * @property {boolean} yourTurn
 * @property {Outcome} [outcome]
 * @property {Outcome} [end] the outcome again, if the players chose it
 * @property {{kind: string, by: Side}} [offer]
 * @property {string} [rematch] the next game's id
 * @property {string[]} can the actions that the page may take
 * @property {number} created milliseconds since 1970
 * @property {number} moved
 * @property {Side[]} [present] only from a watch, as are the next two
 * @property {string} [title] for the tab
 * @property {{code: string, message: string}} [problem]
 */

/**
 * A change that the server has not yet confirmed.
 * @typedef {{version: number, action: string, move: string, ply: number}} Change
 */

/**
 * @typedef {object} Seat
 * @property {string} id the game's
 * @property {string} secret
 * @property {Side | ""} side empty while joining
 * @property {"joining" | "running" | "over" | "rematch" | "gone"} stage "rematch" while one is on offer
 * @property {number} created
 * @property {number} updated
 * @property {string} last the FEN of the latest position seen
 * @property {string[]} moves empty once the game is over
 * @property {boolean} joined
 * @property {boolean} yourTurn
 * @property {Change | null} unsent a change that the server has yet to confirm
 * @property {number} [version] the latest seen
 * @property {string} [asks] the kind of offer that the friend has open
 * @property {string} [next] the id of its rematch
 * @property {boolean} [leaving] it goes once the unsent change has ended the game
 */

export {};
