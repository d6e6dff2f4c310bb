// The Hint button: the first press shows which piece, and the second the move.
import { request } from "../../lib/socket.js";
import { recordOf } from "../../store/games.js";

/** @import { PlayScreen } from "./screen.js" */
/** @typedef {{fen: string, move: string, piece: string, advice: string}} Hint */

/** @type {{turn: string, presses: number, found?: Hint} | undefined} */
let latest;

/** @param {PlayScreen} screen */
const turnOf = ({ match }) => `${match.game.id} ${match.game.rev}`;

/** @param {PlayScreen} screen */
export function hint(screen) {
  const { table } = screen;
  const { ready, idle } = table.board.grid.dataset;
  if (ready !== "true") return table.say(idle || "One moment…");
  if (latest?.turn !== turnOf(screen)) latest = { turn: turnOf(screen), presses: 0 };
  const asked = latest;
  asked.presses++;
  if (asked.found) return show(screen, asked.found, asked.presses);

  table.say("Looking for a hint…");
  request("hint", { type: "hint", game: recordOf(screen.match.game) }, ({ state, error }) => {
    if (asked.turn !== turnOf(screen)) return;
    if (error) return table.say(error.message);
    asked.found = state;
    if (state.fen === table.board.grid.dataset.fen) show(screen, state, asked.presses);
    else asked.presses = 0;
  });
}

/**
 * @param {PlayScreen} screen
 * @param {Hint} found
 * @param {number} presses
 */
function show({ match, table }, { move, piece, advice }, presses) {
  const squares = move.split(/\D/).map(Number);
  match.save({ hinted: true });
  table.board.point([presses > 1 ? squares : squares.slice(0, 1)]);
  table.say(presses > 1 ? advice : piece);
}
