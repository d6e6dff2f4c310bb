// Runs the server's sections, compiled to WebAssembly, and carries messages
// between them and the page. cmd/worker is the other side.

/** @import { FromWorker, ToWorker } from "../offline/types.js" */
/** @typedef {(address: string, body: Uint8Array | null, done: (ok: boolean, pieces: BlobPart[]) => void) => void} Fetch */
/** @typedef {{env: Record<string, string>, importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime */

const ENDINGS = "/endings";

/** @type {(message: FromWorker) => void} */
const tell = (message) => postMessage(message);

// The solved endings take long to work out, and outlast a build. Without a cache, they last as long as the page.
const endings = async () => caches.open("endings");

/** @returns {Promise<{receive: (text: string) => void, fetch: Fetch}>} */
async function start() {
  importScripts("../../worker/go.js");
  /** @type {Runtime} */
  const go = new (Object(self).Go)();
  go.env = { CHECKERS_BUILD: location.pathname.split("/")[2], GOGC: "25" };
  // The page gives its language as the worker's name. The program has English, and what is made from it.
  const language = self.name;
  const words = /^(en|$)/.test(language) ? "" : await (await fetch(`../../words/${language}.json`)).text();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("../../worker/sections.wasm"), go.importObject);
  return new Promise((resolve) => {
    const host = {
      /** @type {(receive: (text: string) => void, fetch: Fetch) => void} */
      started: (receive, fetch) => resolve({ receive, fetch }),
      send: tell,
      language,
      words,
      keptEndings: () =>
        endings()
          .then(async (cache) => new Uint8Array((await (await cache.match(ENDINGS))?.arrayBuffer()) ?? []))
          .catch(() => null),
      /** @param {BlobPart[]} pieces */
      keepEndings: (pieces) =>
        endings()
          .then((cache) => cache.put(ENDINGS, new Response(new Blob(pieces))))
          .catch(() => {}),
    };
    Object.assign(self, { host });
    go.run(instance).finally(() => tell({ stopped: true }));
  });
}

const sections = start();
sections.catch(() => tell({ stopped: true }));

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data, ports: [port] }) => {
  const { receive, fetch } = await sections;
  if (typeof data === "string") return receive(data);
  const body = data.body === undefined ? null : new Uint8Array(await new Blob([data.body]).arrayBuffer());
  fetch(data.address, body, (ok, pieces) => port.postMessage({ ok, body: new Blob(pieces) }));
};
