// Saving and restoring a backup. It loads only when the settings are opened.

import { download } from "./files/download.js";
import { dateTag } from "./files/tags.js";
import { notify } from "./lib/messages.js";
import { backupText, restore } from "./store/backup.js";

const NOTICE_MS = 15000;

export const saveBackup = () =>
  download(`checkers-backup-${dateTag(Date.now()).replaceAll(".", "-")}.json`, backupText());

/** @param {Blob} file */
export const restoreBackup = (file) =>
  restore(file)
    .catch((error) => error.message)
    .then((report) => notify(report, NOTICE_MS));
