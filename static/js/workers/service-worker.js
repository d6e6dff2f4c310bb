// The service worker. It only reads what offline/copy.js has kept: each build's files,
// and its shell, which stands in for any of our pages that the server fails or is slow to send.
// It also shows the news of online games that the server pushes.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE_MS = 1000;
/** The wait is longer when the copy is a poor stand-in: in another language, or of an older build. */
const [OTHER_LANGUAGE_MS, OTHER_BUILD_MS] = [1500, 8000];

const OUR_PAGE =
  /^\/((analysis|review|record|openings(\/[\w-]+)?|learn(\/(rules|today|endings))?|games(\/file)?|puzzles(\/[\w-]+)?|g\/[a-z2-7]{24}|tournament|t\/[a-z2-7]{24}(\/(table|boards))?)\/?)?$/;
const OUR_FILE = /^\/static\/[0-9a-f]{8,}\//;
/** Each of our pages names its build in this attribute, and so this script has the word too. */
const MARK = "data-build";

/** The build of the last page that the server sent, even if it came too late to be shown. */
let serverBuild = "";

/** @type {(ms: number) => Promise<undefined>} */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Response} response */
const buildOf = async (response) => (await response.clone().text()).split(`${MARK}="`)[1]?.split('"')[0] ?? "";

/** @param {string} address */
const kept = (address) => caches.match(address, { ignoreVary: true }).catch(() => undefined);

scope.oninstall = () => scope.skipWaiting();
// Navigation preload is left off: in Firefox, a preload that fails takes the page with it.
scope.onactivate = (event) => event.waitUntil(scope.clients.claim());

scope.onfetch = (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== "GET") return;
  if (request.mode !== "navigate") {
    if (OUR_FILE.test(pathname)) event.respondWith(kept(request.url).then((copy) => copy ?? fetch(request)));
  } else if (OUR_PAGE.test(pathname)) event.respondWith(page(event));
  else event.waitUntil(leaveIfReplaced());
};

// A browser stops a site's messages if one shows nothing, so even a player who is looking gets it, but in silence.
scope.onpush = (event) => {
  const { game, title, body, lang } = event.data?.json() ?? {};
  const show = async () => {
    const silent = (await pagesOf(game)).some(({ focused }) => focused);
    // The tag has a game's latest news take the place of the rest.
    const options = { body, lang, tag: game, renotify: !silent, silent, icon: "/favicon.ico" };
    return scope.registration.showNotification(title, options);
  };
  event.waitUntil(show());
};

scope.onnotificationclick = (event) => {
  const { tag } = event.notification;
  event.notification.close();
  event.waitUntil(pagesOf(tag).then(([open]) => open?.focus() ?? scope.clients.openWindow(`/g/${tag}`)));
};

/** @param {string} game */
const pagesOf = async (game) =>
  (await scope.clients.matchAll({ type: "window" })).filter(({ url }) => new URL(url).pathname === `/g/${game}`);

/** @param {FetchEvent} event */
async function page(event) {
  const asked = fetch(event.request);
  // A proxy answers with 5xx for a server that has gone, and a weak signal can stall in mid-page.
  const whole = asked
    .then(async (response) => {
      if (response.status >= 500) return false;
      serverBuild = await buildOf(response);
      return response;
    })
    .catch(() => /** @type {const} */ (false));
  event.waitUntil(whole.then((response) => response && !serverBuild && leaveIfReplaced()));
  /** @type {(ms: number) => Promise<Response | false | undefined>} */
  const within = (ms) => Promise.race([whole, wait(ms)]);

  const prompt = await within(PATIENCE_MS / 2);
  if (prompt) return prompt;
  // Another program's slow page must not be replaced by ours, so the rest of the wait is used to ask whose site this is.
  let replaced = false;
  if (prompt === undefined) event.waitUntil(leaveIfReplaced().then((left) => (replaced = left)));
  const [answer, shell] = await Promise.all([within(PATIENCE_MS / 2), kept("/offline")]);
  if (answer || !shell || replaced) return answer || asked;
  const language = new URL(event.request.url).searchParams.get("lang");
  const outdated = serverBuild && serverBuild !== (await buildOf(shell));
  const foreign = language && language !== shell.headers.get("Content-Language");
  return (await within(outdated ? OTHER_BUILD_MS : foreign ? OTHER_LANGUAGE_MS : 0)) || shell;
}

/** Unregisters, and drops the copy, if another program now serves this address. It reports whether it did. */
async function leaveIfReplaced() {
  try {
    const script = await fetch(location.href, { cache: "no-store", redirect: "manual" });
    if (script.ok ? (await script.text()).includes(MARK) : script.status !== 404) return false;
  } catch {
    return false;
  }
  await scope.registration.unregister();
  for (const name of await caches.keys()) if (/^(build\.\w+|endings)$/.test(name)) await caches.delete(name);
  return true;
}
