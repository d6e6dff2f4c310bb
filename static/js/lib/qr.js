// A link's QR code, and whether the link will open anywhere else.

import { find } from "./dom.js";

/** @typedef {{size: number, path: string}} QRCode as web/ui describes it */

const QUIET_ZONE = 4; // modules round a QR code

/** Matches the hosts that mean "this computer" on every computer. */
const LOCAL = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether this page's links open only on this computer. */
export const isLocal = () => LOCAL.test(location.hostname);

/** @type {(svg: Element, code: QRCode) => void} The picture holds one path. */
export function drawCode(svg, { size, path }) {
  const side = size + 2 * QUIET_ZONE;
  svg.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  find("path", svg).setAttribute("d", path);
}
