// A tournament's pages. The server draws their parts, and this puts each in its place.

import { find, findAll, morph, parse } from "../../lib/dom.js";
import { announce, ask, notify } from "../../lib/messages.js";
import { rename } from "../../lib/router.js";
import { ONLINE, request, stop } from "../../lib/socket.js";
import { say, sentences } from "../../lib/words.js";
import { keepEntry, loadEntry, noteTournament } from "../../store/entries.js";
import { onStored } from "../../store/storage.js";
import { LinkCard } from "../online/link.js";
import { wireDesk } from "./desk.js";
import { followTournaments, lead } from "./follow.js";
import { fitBoards } from "./projector.js";

/** @import { TournamentState } from "./types.js" */

const linked = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find(".tournament", main);
  const { id = "", view = "" } = root.dataset;
  const credentials = () => ({ id, key: loadEntry(id)?.key ?? "", secret: loadEntry(id)?.secret ?? "" });
  const invitation = findAll(".invitation", root).map((card) => new LinkCard(card))[0];
  const fit = view === "/boards" ? fitBoards(root, signal) : undefined;
  let watched = "";
  let spoken = "";

  /** A private link's secret is tried first, and kept only if the server knows it. */
  function watch() {
    const [own, { key, seat }] = [credentials(), linked()];
    const tried = { id, key: key ?? own.key, secret: seat ?? own.secret };
    watched = JSON.stringify(own);
    request(
      "online",
      { type: "tournament-watch", view, ...tried },
      ({ state, html, error }) => {
        if (error) return showProblem(error.message);
        if (state && !state.problem && (key ?? seat) !== undefined) return adopt(state, key, seat);
        draw(state, html);
      },
      ONLINE,
    );
  }

  /** @type {(state: TournamentState, key?: string, seat?: string) => Promise<void>} */
  async function adopt({ name, organiser, player }, key, seat) {
    stop("online");
    rename(location.pathname);
    if ((key !== undefined && !organiser) || (seat !== undefined && !player))
      notify(say("js.tournament.bad-link"), 15000);
    if (key && organiser) keepEntry(id, { name, key });
    const own = loadEntry(id);
    const swap = () => ask(say("js.tournament.swap-ask"), say("js.tournament.swap-why"), say("js.tournament.swap"));
    if (seat && player && own?.secret !== seat && (!own?.seated || (await swap())))
      keepEntry(id, { name, secret: seat, seated: true });
    if (!signal.aborted) watch();
  }

  /** @param {string} text */
  function showProblem(text) {
    Object.assign(find(".problem", root), { textContent: text, hidden: !text });
  }

  /** @type {(state: TournamentState | undefined, html?: string) => void} A reply with no state has only one board. */
  function draw(state, html = "") {
    for (const part of /** @type {HTMLElement[]} */ ([...parse(html).children]))
      morph(find(`[data-part="${part.dataset.part}"]`, root), part);
    if (!state) return;
    const { problem, organiser, player, finished, round, realBoards } = state;
    showProblem(problem?.message ?? "");
    // An outage leaves the last standings on show.
    if (problem?.code === "unavailable") return;
    const shown = {
      ".views, .columns": !problem,
      ".joining": !player && !finished && !(organiser && realBoards),
      ".organising": organiser,
      ".adding": !finished,
      ".files": round,
      ".own-seat": player && !finished,
      "#player [value=reseat]": !realBoards,
    };
    for (const [selector, applies] of Object.entries(shown))
      for (const element of findAll(selector, root)) element.hidden = !applies;
    if (problem) return;
    findAll(".joining button", root)[0]?.classList.toggle("primary", !organiser);
    root.toggleAttribute("data-begun", round > 0);
    root.toggleAttribute("data-organiser", !!organiser);
    root.toggleAttribute("data-real", !!realBoards);
    document.title = say("js.lib.title", state.name);
    noteTournament(state);
    invitation?.show(`${location.origin}/t/${id}`);
    fit?.();
    const news = sentences(...findAll(".progress, .my-part", root).map(({ textContent }) => textContent));
    if (news !== spoken) announce(news);
    spoken = news;
  }

  wireDesk(root, credentials);
  onStored((key) => key === `tournament.${id}` && JSON.stringify(credentials()) !== watched && watch(), signal);
  addEventListener("hashchange", watch, { signal });
  watch();
  followTournaments();
  lead();
}
