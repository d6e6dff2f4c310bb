// Downloads of games and studies, singly or together.

import { download, fileNameOf } from "../../files/download.js";
import { messageOf, writeGame, writeGames } from "../../files/pdn.js";
import { dateTag } from "../../files/tags.js";
import { notify } from "../../lib/messages.js";
import { say } from "../../lib/words.js";

/** @import { Tree } from "../../files/types.js" */

/** @param {unknown} error */
export const tell = (error) => notify(messageOf(error), 15000);

/** @param {Tree} tree */
export const downloadOne = async (tree) => download(fileNameOf(tree), await writeGame(tree));

/**
 * @param {string} kind for the file's name
 * @param {Tree[]} trees
 * @param {(i: number) => string} nameOf one that cannot be written
 */
export async function downloadMany(kind, trees, nameOf) {
  const written = await writeGames(trees);
  const text = written.map(({ pdn = "" }) => pdn).join("");
  if (text) download(`checkers-${kind}-${dateTag(Date.now()).replaceAll(".", "-")}.pdn`, text);
  const faults = written.flatMap(({ error }, i) => (error ? `${nameOf(i)} (${error})` : []));
  if (faults.length) notify(say("js.games.unwritten", faults.length, faults.slice(0, 3).join("; ")));
}
