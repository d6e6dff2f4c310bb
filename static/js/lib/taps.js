// Guards against a tap doing something other than was meant.
import { closest } from "./dom.js";

const DOUBLE_MS = 400;
const SAME_SPOT_PX = 16;

/** The second tap of a double tap is dropped if something else has appeared under the finger. */
export function guardTaps() {
  /** @type {{x: number, y: number, at: number, control: Element | null} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function guard(event) {
    if (!event.detail) return; // made by a key or by a script
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const control = closest(event, "button, a, label, summary, [role=grid], dialog");
    const repeated = last && at - last.at < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    if (repeated && last?.control && control !== last.control) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { x, y, at, control };
  }
  addEventListener("click", guard, true);
}
