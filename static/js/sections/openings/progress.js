// The player's progress in a drill, in words.

import { say } from "../../lib/words.js";
import { countOf } from "../../store/openings.js";

/** @param {{opening?: string, study?: string, side?: string}} subject with no side, for both together */
export function progressOf({ side, ...subject }) {
  const counts = (side ? [side] : ["dark", "light"]).map((each) => countOf({ ...subject, side: each }));
  const [lines, clean] = [
    counts.reduce((sum, count) => sum + count.lines, 0),
    counts.reduce((sum, count) => sum + count.clean, 0),
  ];
  return lines ? say("js.openings.progress", clean, lines) : "";
}
