// Runs before the first paint. It sets the theme, and veils the pieces that
// the server drew if there may be a stored game to resume instead.
{
  const page = document.documentElement;
  page.dataset.script = "";
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith("checkers."))) page.dataset.veil = "";
    const settings = JSON.parse(localStorage.getItem("checkers.settings") ?? "{}");
    if (settings.v === 1) {
      page.dataset.theme = settings.theme;
      page.dataset.set = settings.set;
      page.dataset.numbers = settings.numbers;
    }
  } catch {
    // The modules report storage that is blocked or unreadable.
  }
}
