// Annotates every game of a library file, into a new file beside it.

import { annotated } from "../../files/annotate.js";
import { keepFile, listAddressOf } from "../../files/library.js";
import { indexFile, readGame, writeGame } from "../../files/pdn.js";
import { find } from "../../lib/dom.js";
import { notify, openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { stop } from "../../lib/socket.js";
import { list, say, sentences } from "../../lib/words.js";
import { randomHex } from "../../store/games.js";

/** @import { OpenFile, Row } from "../../files/types.js" */

const MAX_GAMES = 200;

/** @type {(file: OpenFile, row: Row) => Promise<string>} */
const annotatedText = async (file, { from, to }) =>
  writeGame(await annotated(await readGame(file.blob.slice(from, to), file)));

/** @type {(file: OpenFile, row: Row) => Promise<string>} */
const textAsItWas = async ({ blob, encoding }, { from, to }) =>
  `${new TextDecoder(encoding).decode(await blob.slice(from, to).arrayBuffer()).trim()}\n\n`;

/**
 * Closing the dialog stops the work. The new file has every game even so, the rest as they were.
 * @type {(root: HTMLElement, file: OpenFile, signal: AbortSignal) => Promise<void>}
 */
export async function annotateFile(root, file, signal) {
  const { rows } = file;
  if (rows.length > MAX_GAMES) return void notify(say("js.games.annotate-limit", MAX_GAMES), 15000);
  const dialog = /** @type {HTMLDialogElement} */ (find("#annotating", root));
  const stopped = openDialog(dialog).then(() => "");
  const [texts, failed] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  let done = 0;
  for (const [i, row] of rows.entries()) {
    find(".indexing span", dialog).textContent = say("js.games.annotating", i + 1, rows.length);
    Object.assign(find("progress", dialog), { max: rows.length, value: i });
    const text = dialog.open && (await Promise.race([annotatedText(file, row).catch(() => null), stopped]));
    if (text) done++;
    if (text === null) failed.push(say("js.games.number", row.n));
    texts.push(text || (await textAsItWas(file, row)));
  }
  if (!signal.aborted) stop("review");
  dialog.close();
  const report = sentences(
    say("js.games.annotated", done, rows.length),
    failed.length > 0 && say("js.games.not-annotated", list(failed)),
  );
  if (done) {
    const [blob, name] = [new Blob(texts), say("js.games.annotated-name", file.name)];
    const kept = await keepFile({ id: randomHex(4), name, blob, ...(await indexFile(blob, file.rules)) });
    if (!signal.aborted) await go(listAddressOf(kept));
  }
  notify(report, 15000);
}
