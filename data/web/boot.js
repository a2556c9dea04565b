/* Speaks up if the page cannot start. The build puts it into the page itself, so it needs no file. */

(() => {
  const PATIENCE_MS = 10000;
  /**
   * The build fills this in.
   * @type {Record<string, Record<string, string> | undefined>}
   */
  const catalogues = {};
  const tags = ['en', ...Object.keys(catalogues).sort()];
  // The reader's own region, or else the language alone, which sorts before its other regions.
  const tag = navigator.languages
    .map((wanted) => wanted.toLowerCase())
    .map((wanted) => tags.find((known) => known === wanted)
      ?? tags.find((known) => known.split('-')[0] === wanted.split('-')[0]))
    .find(Boolean) ?? 'en';
  /** @param {string} message */
  const _ = (message) => (catalogues[tag]?.[message] ?? message).replace('_', '');

  function explain() {
    const notice = document.getElementById('broken');

    if (!notice) return addEventListener('DOMContentLoaded', explain);
    if (document.querySelector('main:not([hidden])')) return;

    const [title, body, button] = notice.children;

    title.textContent = _('The Page Did Not Load');
    body.textContent = _('Check your connection. If it happens again, try a newer browser.');
    button.textContent = _('_Try Again');
    button.addEventListener('click', () => location.reload());
    notice.hidden = false;
  }

  document.documentElement.lang = tag;
  setTimeout(explain, PATIENCE_MS);
  addEventListener('unhandledrejection', explain);
  addEventListener('error', ({ target }) => {
    const isStyle = target instanceof HTMLLinkElement && target.rel === 'stylesheet';

    if (isStyle) document.documentElement.dataset.unstyled = '';
    if (isStyle || target === window || target instanceof HTMLScriptElement) explain();
  }, true);
})();
