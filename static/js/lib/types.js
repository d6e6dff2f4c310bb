// Types shared by the modules. The browser never loads this file.

/** @typedef {"dark" | "light"} Side */
/** @typedef {"play" | "view" | "hint" | "explain" | "analysis" | "review" | "online" | "seats" | "outbox" | "seek" | "say" | "alerts" | "tournaments" | "page" | "file"} Lane the last two never reach the socket */
/** @typedef {"undo" | "resign" | "resign-dark" | "resign-light" | "draw" | "claim" | "accept-resignation" | "time-out"} Action */
/** @typedef {Pick<Game, "rules" | "vs" | "side" | "fen" | "terms" | "names" | "series" | "swapped" | "clock" | "think" | "given"> & {moves?: string[]}} Start how a game begins */
/** @typedef {{seconds: number, increment?: number}} Clock for each side's game, or whole days for each move */
/** @typedef {{result: Side | "draw", reason: string}} Outcome */

/**
 * A game as the socket carries it.
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {number} rev grows with each change to the moves or the end
 * @property {string} [rules] the rule set's name; absent for English
 * @property {string} fen the start position; empty for the usual one
 * @property {string[]} moves
 * @property {string} vs a level, "friend", or "online" for the copy of a finished online game
 * @property {Side} side the player's; with a friend, the one at the bottom
 * @property {number} seed
 * @property {Outcome | null} end an end that the players chose
 * @property {number} [given] the plies of a ballot
 * @property {string[]} [names] Dark's first
 * @property {Clock} [clock]
 * @property {number} [think] the seconds that Master may take for a move, if more than usual
 * @property {boolean} [anyone] an online game was against a stranger
 */

/**
 * What the browser keeps of a game besides its record.
 * @typedef {object} GameNotes
 * @property {number} created milliseconds since 1970
 * @property {number} updated
 * @property {string} last the FEN of the latest confirmed position
 * @property {Outcome | null} outcome how it ended, by choice or by the moves
 * @property {boolean} hinted
 * @property {boolean} undone
 * @property {string[]} [past] a mark of each state that was taken back
 * @property {string} [terms] "ballot" for a game from one, or the English FEN of a handicap
 * @property {string} [series] the id of the first game of a running score, or of a pair
 * @property {boolean} [swapped] its players have changed sides since the first of those
 * @property {boolean} [flipped] the other side is at the bottom
 * @property {number[]} [times] the milliseconds on the mover's clock after each ply past the given ones
 * @property {Record<Side, number>} [left] the milliseconds on each clock at one device, when they last stood still
 * @property {boolean} [paused] the players have stopped those clocks
 * @property {Action} [asked] an action that the server has not yet answered
 */

/** @typedef {GameRecord & GameNotes} Game */

/**
 * A game's best result, kept under the game's id.
 * @typedef {object} Result
 * @property {string} [rules] absent for English
 * @property {string} level
 * @property {"win" | "draw" | "loss"} result
 * @property {boolean} unaided
 * @property {boolean} [drawn] the game began from a drawn opening
 * @property {number} at
 * @property {{result: Result["result"], at: number}} [first] the rated ending, if it was undone and then bettered
 */

/**
 * @typedef {object} Settings
 * @property {string} theme "system", "light" or "dark"
 * @property {string} set of board and pieces
 * @property {string} text its size: "normal", "large", "larger" or "largest"
 * @property {string} pace of the opponent's moves: "normal" or "slow"
 * @property {boolean} sound
 * @property {boolean} numbers
 * @property {boolean} turnBoard
 * @property {boolean} [askedToKeep] the browser has been asked not to clear the storage
 * @property {string} name for games by link
 * @property {string} language a tag, or empty for the browser's
 * @property {string} rules the last choice of rule set
 * @property {string} offered the rule sets that a refusal has offered, with spaces between
 * @property {string} vs the last choice of opponent
 * @property {Side} side the last choice of side
 * @property {boolean} either the side is left to chance
 */

/**
 * A message from the server.
 * @typedef {object} Reply
 * @property {string} [build] only in the greeting
 * @property {number} [n]
 * @property {string} [id]
 * @property {number} [rev]
 * @property {boolean} [more]
 * @property {any} [state] its shape depends on the type of request
 * @property {GameRecord} [game]
 * @property {string} [move]
 * @property {import("../board/types.js").View} table absent from a refusal, and from a reply that shows no board
 * @property {string} [html]
 * @property {{code: string, message: string}} [error]
 */

/**
 * The state in a reply to a play request.
 * @typedef {object} GameState
 * @property {string} fen
 * @property {Side} turn
 * @property {Outcome} [outcome]
 * @property {boolean} [thinking]
 * @property {boolean} [canUndo]
 * @property {boolean} [canClaim]
 * @property {boolean} [offersToResign]
 * @property {string} [wentWell]
 * @property {number} [thought] the milliseconds that the answer costs the computer's clock
 */

export {};
