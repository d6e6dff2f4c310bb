// Every screen but the one for play, by the name that its page gives. They load together, when the first is opened.

// They run in the page that main.js has started. Saying so keeps all that they share with it in one file.
import "./main.js";
import * as analysis from "./sections/analysis/screen.js";
import * as gamesFile from "./sections/games/file-screen.js";
import * as games from "./sections/games/screen.js";
import * as learn from "./sections/learn/screen.js";
import * as today from "./sections/learn/today-screen.js";
import * as online from "./sections/online/screen.js";
import * as drill from "./sections/openings/drill-screen.js";
import * as openings from "./sections/openings/list-screen.js";
import * as opening from "./sections/openings/screen.js";
import * as pupil from "./sections/playout/pupil-screen.js";
import * as setter from "./sections/playout/setter-screen.js";
import * as trainer from "./sections/playout/trainer-screen.js";
import * as puzzlesMistakes from "./sections/puzzles/mistakes-screen.js";
import * as puzzles from "./sections/puzzles/screen.js";
import * as record from "./sections/record/screen.js";
import * as review from "./sections/review/screen.js";
import * as tournamentNew from "./sections/tournament/new-screen.js";
import * as tournament from "./sections/tournament/screen.js";

export const screens = {
  "analysis/screen.js": analysis,
  "playout/pupil-screen.js": pupil,
  "playout/setter-screen.js": setter,
  "playout/trainer-screen.js": trainer,
  "games/file-screen.js": gamesFile,
  "games/screen.js": games,
  "learn/screen.js": learn,
  "learn/today-screen.js": today,
  "online/screen.js": online,
  "openings/drill-screen.js": drill,
  "openings/list-screen.js": openings,
  "openings/screen.js": opening,
  "puzzles/mistakes-screen.js": puzzlesMistakes,
  "puzzles/screen.js": puzzles,
  "record/screen.js": record,
  "review/screen.js": review,
  "tournament/new-screen.js": tournamentNew,
  "tournament/screen.js": tournament,
};
