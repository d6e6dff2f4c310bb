import { find, wait } from "./lib/dom.js";
import { notify } from "./lib/messages.js";
import { wireSettings } from "./lib/preferences.js";
import { fileURL, learnWordsOf, startRouter } from "./lib/router.js";
import { connect } from "./lib/socket.js";
import { wakeSound } from "./lib/sound.js";
import { drawSummons } from "./lib/summons.js";
import { guardTaps } from "./lib/taps.js";
import { startOnline } from "./store/online.js";
import { onStored, onTrouble } from "./store/storage.js";

/** The first screen has the line to itself for this long. */
const SETTLE_MS = 1000;

learnWordsOf(find("main"));
onTrouble((text) => notify(text, 15000));
onStored((key) => key.startsWith("seat.") && drawSummons());
for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wakeSound, true);
wireSettings();
guardTaps();
connect();
startOnline();
start();

async function start() {
  const isShell = !!document.querySelector("#files");
  /** @type {() => Promise<void>} */
  const goOffline = () => import(fileURL("js/offline.js")).then(({ startOffline }) => startOffline(isShell));
  if (isShell) await goOffline();
  await startRouter(drawSummons, isShell);
  if (isShell || !document.documentElement.dataset.worker) return;
  await wait(SETTLE_MS);
  goOffline().catch(() => {}); // the server has gone already, and the page waits for it as one with no worker does
}
