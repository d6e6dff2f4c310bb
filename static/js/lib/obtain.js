import { line, probeWithin } from "./line.js";
import { paths } from "./socket.js";
import { language } from "./words.js";

const PROBE_MS = 300;

/**
 * Fetches a page, or posts a body, and has the worker answer if the server fails or turns out to be away.
 * @param {string} address
 * @param {Blob | string} [body]
 * @returns {Promise<Response>}
 */
export async function obtain(address, body) {
  if (line.away && paths.standIn) return paths.standIn.fetch(address, body);
  const url = new URL(address, location.href);
  url.searchParams.set("lang", language);
  const asking = new AbortController();
  const giveUp = () => paths.standIn && asking.abort();
  paths.addEventListener("away", giveUp);
  probeWithin(PROBE_MS);
  try {
    const response = await fetch(url, { method: body === undefined ? "GET" : "POST", body, signal: asking.signal });
    if (response.status < 500 || !paths.standIn) return new Response(await response.blob(), response);
  } catch (error) {
    if (!paths.standIn) throw error;
  } finally {
    paths.removeEventListener("away", giveUp);
  }
  return paths.standIn.fetch(address, body);
}
