// The graph of who was winning: Dark's chances above the middle, and Light's below.
import { find } from "../../lib/dom.js";

/** @import { Review } from "./types.js" */

export class Graph {
  /**
   * @param {HTMLElement} root
   * @param {number} plies
   * @param {(ply: number) => unknown} onChoose
   */
  constructor(root, plies, onChoose) {
    this.root = root;
    this.plies = plies;
    this.slider = /** @type {HTMLInputElement} */ (find("input", root));
    this.slider.max = String(plies);
    this.slider.addEventListener("input", () => onChoose(this.slider.valueAsNumber));
  }

  /** @param {number} ply */
  #x(ply) {
    return ((100 * ply) / this.plies).toFixed(2);
  }

  /**
   * @param {string} name
   * @param {string} outline
   */
  #path(name, outline) {
    find(`path.${name}`, this.root).setAttribute("d", outline);
  }

  /** @param {Review} review */
  draw({ chances, marks, story }) {
    const points = chances.map((chance, ply) => `${this.#x(ply)} ${100 - chance}`);
    const area = `M0 50${points.map((point) => `L${point}`).join("")}V50Z`;
    const dots = (/** @type {string[]} */ ...grades) =>
      marks.flatMap(({ ply, grade }) => (grades.includes(grade) ? `M${points[ply]}h0` : [])).join("");
    this.#path("dark", area);
    this.#path("light", area);
    this.#path("halos", dots("drift", "slip", "mistake"));
    this.#path("slip", dots("drift", "slip"));
    this.#path("mistake", dots("mistake"));
    find("#story", this.root).textContent = story;
  }

  /**
   * @param {number} ply
   * @param {string} [words] for screen readers
   */
  point(ply, words = this.slider.ariaValueText ?? "") {
    this.slider.valueAsNumber = ply;
    this.slider.ariaValueText = words;
    this.#path("cursor", `M${this.#x(ply)} 0V100`);
  }
}
