// The shapes of a review. The browser never loads this file.

/** @typedef {{text: string, line: string[], idea?: import("../../board/idea.js").Idea}} Lesson a few sentences, and the moves that show them */
/** @typedef {Lesson & {good: boolean, title: string}} Verdict */

/**
 * @typedef {object} Mark
 * @property {number} ply counted from 1
 * @property {number} number in the move list
 * @property {"dark" | "light"} side
 * @property {"drift" | "slip" | "mistake"} grade a drift is less than a slip, and is where a lost game turned
 * @property {Lesson} why
 * @property {Lesson} better
 * @property {boolean} missed what went wrong shows in the better move's line
 */

/**
 * @typedef {object} Review
 * @property {number[]} chances Dark's, from 0 to 100, by ply
 * @property {Mark[]} marks
 * @property {number} progress 100 once it is finished
 * @property {number[]} moments the plies of marks, the turning point first
 * @property {{ply: number, text: string}[]} spells
 * @property {string} story
 * @property {{ply: number, number: number, side: "dark" | "light", text: string}} [turn] the turning point, if no mark is
 * @property {{topic: string, text: string, link: string, href: string}} [practice] the one thing to work on
 * @property {{ply: number, text: string}} [book] the move with which the game left the opening book
 * @property {unknown} [facts] from which the server can tell it again
 */

/**
 * The game under review.
 * @typedef {object} Subject
 * @property {string} key under which its review is kept
 * @property {string} [rules]
 * @property {string} fen
 * @property {string[]} moves
 * @property {string} vs the opponent to play on against
 * @property {import("../../lib/types.js").Game} [game] unless it is a bare line
 * @property {URLSearchParams} asked the fields of its address
 * @property {object} fields that name it in a request
 */

export {};
