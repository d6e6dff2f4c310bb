// The review section: finds the game in the address, and gets its review.
import { find } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { request } from "../../lib/socket.js";
import { ReviewScreen } from "./scenes.js";
import { keepReview, keptReview, openSubject } from "./subject.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const root = find("#review", main);
  addEventListener("hashchange", () => location.pathname === "/review" && go(location.href), { signal });

  /** @param {string} why */
  function refuse(why) {
    find(".table", root).hidden = true;
    find("article", root).hidden = false;
    find("#problem", root).textContent = why;
  }

  const subject = openSubject(location.hash);
  if (typeof subject === "string") return refuse(subject);
  const kept = await keptReview(subject);
  if (signal.aborted) return;
  const screen = new ReviewScreen(root, signal, subject);
  if (kept) return screen.receive(kept);

  screen.wait();
  request("review", { type: "review", ...subject.fields }, ({ state, more, error }) => {
    if (error) return refuse(error.message);
    if (!more) keepReview(subject, state);
    screen.receive(state);
  });
}
