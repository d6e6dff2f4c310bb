import { find, wait } from "./lib/dom.js";
import { notify } from "./lib/messages.js";
import { wireSettings } from "./lib/preferences.js";
import { fileURL, learnWordsOf, startRouter } from "./lib/router.js";
import { connect } from "./lib/socket.js";
import { wakeSound } from "./lib/sound.js";
import { guardTaps } from "./lib/taps.js";
import { idsOf, onStored, onTrouble } from "./store/storage.js";

/** The first screen has the line to itself for this long. */
const SETTLE_MS = 1000;

/** @type {Promise<typeof import("./seated.js")> | undefined} */
let seated;

learnWordsOf(find("main"));
onTrouble((text) => notify(text, 15000));
onStored((key) => key.startsWith("seat.") && showSeats());
for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wakeSound, true);
wireSettings();
guardTaps();
connect();
start();

/** The code for online games loads only once this browser has a seat at one. */
function showSeats() {
  if (idsOf("seat").length) seated ??= import(fileURL("js/seated.js"));
  seated?.then(
    ({ drawSummons }) => drawSummons(),
    () => (seated = undefined), // the server is away, so the next screen tries again
  );
}

async function start() {
  const isShell = !!document.querySelector("#files");
  /** @type {() => Promise<void>} */
  const goOffline = () => import(fileURL("js/offline.js")).then(({ startOffline }) => startOffline(isShell));
  if (isShell) await goOffline();
  await startRouter(showSeats, isShell);
  if (isShell || !document.documentElement.dataset.worker) return;
  await wait(SETTLE_MS);
  goOffline().catch(() => {}); // the server has gone already, and the page waits for it as one with no worker does
}
