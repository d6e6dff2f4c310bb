// The secret with which this browser looks for a stranger. Its tabs share it, so the server takes them for one player.

import { randomHex } from "./games.js";
import { read, remove, write } from "./storage.js";

/** @param {any} value */
const isSeek = (value) => /^[\w-]{22,128}$/.test(value.secret ?? "");

/**
 * @param {string} [own] the one that this tab has been asking with. If another tab has since been
 *   paired with it, it leads to that game.
 * @returns {string}
 */
export function seekSecret(own) {
  const kept = read("seek", isSeek)?.secret ?? own;
  if (kept) return kept;
  const secret = randomHex(16);
  write("seek", { secret }, isSeek);
  return secret;
}

/** @param {string} secret has found its game, so the next search needs another */
export function dropSeekSecret(secret) {
  if (read("seek", isSeek)?.secret === secret) remove("seek");
}
