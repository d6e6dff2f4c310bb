// Leads the player to the online games that need them: a badge on every page, and a line on some.
import { allSeats, needOf } from "../store/seats.js";
import { find, findAll, mark } from "./dom.js";
import { say } from "./words.js";

/** Call it when the seats or the screen have changed. */
export function drawSummons() {
  const seats = allSeats().filter((seat) => needOf(seat) && location.pathname !== `/g/${seat.id}`);
  const badge = find("#summons-count");
  badge.hidden = !seats.length;
  find("b", badge).textContent = String(seats.length);
  find("span", badge).textContent = say("js.lib.summons.count", seats.length);
  for (const line of findAll(".summons", document)) {
    line.hidden = !seats.length;
    if (!seats.length) continue;
    mark(line, "href", seats.length > 1 ? "/games" : `/g/${seats[0].id}`);
    line.textContent =
      seats.length > 1 ? say("js.lib.summons.count", seats.length) : say(`js.lib.summons.${needOf(seats[0])}`);
  }
}
