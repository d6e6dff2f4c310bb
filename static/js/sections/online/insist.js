import { request } from "../../lib/socket.js";

/** @import { Reply } from "../../lib/types.js" */

const RETRY_MS = 1000;

/**
 * Sends a request that is safe to repeat, and again for as long as the store is unavailable.
 * @param {object} fields
 * @param {() => boolean} wanted whether it still matters
 * @param {(reply: Reply) => unknown} onReply is told of each attempt
 */
export function insist(fields, wanted, onReply) {
  request("play", fields, (reply) => {
    if (reply.error?.code === "unavailable") setTimeout(() => wanted() && insist(fields, wanted, onReply), RETRY_MS);
    onReply(reply);
  });
}
