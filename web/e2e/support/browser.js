import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

// A browser on PATH if there is one, else Playwright's own.
const executablePath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name))).find(
  existsSync,
);

export const launchOptions = {
  executablePath,
  args: [
    "--disable-background-networking",
    "--no-proxy-server",
    // home.test stands for an address on a home network, which is not a secure context. No other name resolves.
    "--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
};
