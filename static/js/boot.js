// Runs before the first paint. It sets the theme, veils the pieces that the server drew if there
// may be a stored game to resume instead, and asks again for a page that came in the wrong language.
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
    // A link's language lasts as long as its tab.
    const url = new URL(location.href);
    const linked = url.searchParams.get("lang");
    const wanted = sessionStorage.getItem("checkers.lang") || settings.language;
    if (linked) sessionStorage.setItem("checkers.lang", linked);
    else if (wanted && wanted !== page.lang) {
      page.hidden = true;
      url.searchParams.set("lang", wanted);
      location.replace(url);
    }
  } catch {
    // The modules report storage that is blocked or unreadable.
  }
}
