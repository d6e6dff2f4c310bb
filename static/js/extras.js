// What any screen may need after it has opened. It loads apart from the first screen, so as not to slow that.

// It runs in the page that main.js has started. Saying so keeps all that it shares with that in one file.
import "./main.js";
import { followTournaments } from "./sections/tournament/follow.js";

export * from "./backups.js";
export { showIdea } from "./board/idea.js";
export * from "./offline.js";
export * from "./online-games.js";
export { resumeSeeking } from "./sections/online/seek.js";
export * from "./sections/play/clock.js";
export { chooseGame } from "./sections/play/new-game.js";
export { relieveStorage, tidyStorage } from "./store/room.js";

followTournaments();
