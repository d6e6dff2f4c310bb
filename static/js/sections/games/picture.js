// A small picture of a position. It is four paths, so that a page of them is redrawn at each key of a search.
import { piecesOf } from "../../files/pieces.js";
import { find } from "../../lib/dom.js";
import { say } from "../../lib/words.js";

const DISC = "m-.38 0a.38 .38 0 1 0 .76 0a.38 .38 0 1 0-.76 0";
const STAR = "m0-.3l.176 .543l-.461-.336h.57l-.461 .336z";

/**
 * @param {HTMLElement} picture
 * @param {string} fen empty for the opening position
 * @param {string} bottom
 */
export function drawPicture(picture, fen, bottom) {
  const pieces = [...piecesOf(fen || (picture.dataset.start ?? ""))];
  const counts = ["dark", "light"].map((side) => {
    const own = pieces.filter(([, piece]) => piece.startsWith(side));
    const kings = own.filter(([, piece]) => piece.endsWith("king"));
    find(`[data-piece="${side} man"]`, picture).setAttribute("d", own.map(([n]) => centre(n, bottom) + DISC).join(""));
    find(`[data-piece="${side} king"]`, picture).setAttribute(
      "d",
      kings.map(([n]) => centre(n, bottom) + STAR).join(""),
    );
    return own.length;
  });
  picture.ariaLabel = say("js.games.picture", ...counts);
}

/**
 * @param {number} square
 * @param {string} bottom
 */
function centre(square, bottom) {
  const index = bottom === "light" ? square - 1 : 32 - square;
  const row = index >> 2;
  return `M${2 * (index % 4) + (row % 2 ? 0.5 : 1.5)} ${row + 0.5}`;
}
