// Types of the tournament section. The browser never loads this file.

/**
 * A tournament as the server tells it to one page. web/tournament describes each field.
 * @typedef {object} TournamentState
 * @property {string} id
 * @property {string} name
 * @property {number} round
 * @property {boolean} [finished]
 * @property {boolean} [realBoards]
 * @property {string} [rules]
 * @property {boolean} [organiser]
 * @property {number} [player]
 * @property {string} [game]
 * @property {import("../../lib/types.js").Side} [side]
 * @property {boolean} [second]
 * @property {boolean} [days]
 * @property {string} [notice]
 * @property {{code: string, message: string}} [problem]
 */

export {};
