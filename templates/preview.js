// `serve` adds this to each page, and it is never published. It shows errors, and reloads the
// page when the site changes.
{
  const { reloadUrl = "", errors = "" } = document.currentScript?.dataset ?? {};

  if (errors) {
    const overlay = document.createElement("pre");
    overlay.role = "alert";
    overlay.tabIndex = 0;
    overlay.textContent = errors;
    overlay.style.cssText = `position: fixed; inset: 0; z-index: 9; max-width: none; margin: 0;
      padding: 2rem; overflow: auto; white-space: pre-wrap; border: 0; border-radius: 0;
      font: 1rem/1.5 ui-monospace, monospace; color: #fff; background: #4a1210f2; direction: ltr`;
    // The page underneath must keep its scroll position, to return to once the error is fixed.
    document.documentElement.style.overflow = "hidden";
    document.body.append(overlay);
    overlay.focus({ preventScroll: true });
  }

  // A browser has few connections to one host, so a hidden tab releases its own.
  let request = new AbortController();
  const pollForChange = async () => {
    request.abort();
    if (document.hidden) return;
    request = new AbortController();
    const { signal } = request;
    const response = await fetch(reloadUrl, { signal }).catch(() => null);
    if (response?.status === 200) location.reload();
    else if (!signal.aborted) setTimeout(pollForChange, response ? 0 : 1000);
  };
  document.addEventListener("visibilitychange", pollForChange);
  pollForChange();
}
