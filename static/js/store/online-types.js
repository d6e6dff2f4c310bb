// Types of online play. The browser never loads this file.

/** @import { Clock, Outcome, Side } from "../lib/types.js" */
/** @import { Reading } from "../clock/time.js" */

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
 * @property {string} [rules]
 * @property {string} [start] a FEN, unless the game began from the usual position
 * @property {number} [given] the plies of a drawn opening
 * @property {string[]} [names] Dark's first
 * @property {boolean} [anyone] the players are strangers
 * @property {boolean} [calledOff] it is over, with no result
 * @property {Clock & Reading} [clock]
 * @property {number[]} [times] once it has a result
 * @property {string} [tournament] the id of the one that it belongs to
 * @property {string} [ending] in words, for a page that only follows it
 * @property {Side[]} [present] only from a watch, as are the rest
 * @property {Record<string, string>} [said] the remark that stands, by side
 * @property {boolean} [alerts] the player may ask to be told of the game
 * @property {string} [terms] in words
 * @property {string} [premoves] the moves that can be set up
 * @property {string} [title] for the tab
 * @property {{code: string, message: string}} [problem]
 */

/**
 * A change that the server has not yet confirmed. A timed move says what the mover's clock had left.
 * @typedef {{version: number, action: string, move: string, ply: number, left?: number}} Change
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
 * @property {string} [rules]
 * @property {string} [start] a FEN, unless the game began from the usual position
 * @property {boolean} [anyone] the other player is a stranger
 * @property {string[]} [names] Dark's first
 * @property {boolean} [quick] its clock is one of minutes
 * @property {number} [due] when the running clock runs out, by this device's date
 * @property {boolean} [leaving] it goes once the unsent change has ended the game
 */

export {};
