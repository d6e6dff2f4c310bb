// Brings the seats up to date, for a list of games.

import { request } from "../lib/socket.js";
import { allSeats, keepSeat, noteGame } from "./seats.js";

/** Asks after each game that may have changed, and stores what it learns. */
export function refreshOnlineGames() {
  const asked = new Set();
  function next() {
    const seat = allSeats().find(({ id, stage }) => stage !== "over" && stage !== "gone" && !asked.has(id));
    if (!seat) return;
    const { id, secret } = seat;
    asked.add(id);
    request("online", { type: "online-get", id, secret }, ({ state, error }) => {
      if (state) noteGame(state, secret);
      if (error?.code === "gone") keepSeat(id, { stage: "gone" });
      if (error?.code !== "unavailable") next();
    });
  }
  next();
}
