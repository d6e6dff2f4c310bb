// Sends the steps of a tournament one after another, since a newer request would cancel the one before.

import { ONLINE, request } from "../../lib/socket.js";

/** @import { Reply } from "../../lib/types.js" */

/**
 * @param {object} fields
 * @returns {Promise<Reply>} the reply that settles it. The socket repeats a request that the store could not take.
 */
export const ask = (fields) =>
  new Promise((resolve) => {
    request("play", fields, (reply) => reply.error?.code !== "unavailable" && resolve(reply), ONLINE);
  });

/**
 * @param {() => object} credentials
 * @returns {(step: string, fields?: object) => Promise<string>} sends a step, and gives its refusal or ""
 */
export function orderer(credentials) {
  let last = Promise.resolve("");
  return (step, fields) => {
    last = last.then(
      async () => (await ask({ type: "tournament-send", ...credentials(), step, ...fields })).error?.message ?? "",
    );
    return last;
  };
}
