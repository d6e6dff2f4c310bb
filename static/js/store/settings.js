import { read, write } from "./storage.js";

/** @import { Settings } from "../lib/types.js" */

export const LEVELS = ["easy", "medium", "hard", "master"];

/** @type {Settings} */
const DEFAULTS = { theme: "system", sound: true, numbers: true, turnBoard: false, vs: "easy", side: "dark" };

/** @param {any} value */
export function isSettings(value) {
  const all = { ...DEFAULTS, ...value };
  return (
    ["system", "light", "dark"].includes(all.theme) &&
    [...LEVELS, "friend"].includes(all.vs) &&
    ["dark", "light"].includes(all.side) &&
    [all.sound, all.numbers, all.turnBoard].every((choice) => typeof choice === "boolean")
  );
}

/** @returns {Settings} */
export const settings = () => ({ ...DEFAULTS, ...read("settings", isSettings) });

/** @param {Partial<Settings>} changes */
export const changeSettings = (changes) => write("settings", { ...settings(), ...changes }, isSettings);
