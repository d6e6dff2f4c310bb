// A small picture of a position. It is four paths, so that a page of them is redrawn at each key of a search.
import { centreOf, DISC, STAR } from "../../files/diagram.js";
import { piecesOf } from "../../files/pieces.js";
import { find } from "../../lib/dom.js";
import { say } from "../../lib/words.js";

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

/** @type {(square: number, bottom: string) => string} */
const centre = (square, bottom) => `M${centreOf(square, bottom).join(" ")}`;
