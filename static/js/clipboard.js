/**
 * Copies a field's text. If the browser refuses, the text is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Outside a secure context there is no navigator.clipboard.
    field.select();
    return document.execCommand("copy");
  }
}
