// What every page does for a browser that has a seat at an online game.

import { startOnline } from "./store/online.js";

export { drawSummons } from "./lib/summons.js";

startOnline();
