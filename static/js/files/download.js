// Hands the player a file.
import { tagOf } from "./tags.js";

/** @import { Tree } from "./types.js" */

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60000, link.href);
}

/**
 * Names a game's file with letters and digits alone, whatever its tags hold.
 * @param {Tree} tree
 * @param {string} [ending]
 */
export function fileNameOf(tree, ending = "pdn") {
  const [dark, light, event, date] = ["Black", "White", "Event", "Date"].map((name) => tagOf(tree, name));
  const words = `${dark && light ? `${dark} v ${light}` : event} ${date}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  return `checkers-${[...words.join("-")].slice(0, 55).join("")}.${ending}`;
}
