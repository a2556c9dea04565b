/* The page's share of the application's catalogues. The names are those that xgettext seeks. */

/** @type {Record<string, string>} */
let catalogue = {};

/** The page's boot script has chosen the language. */
export async function loadLanguage() {
  const page = document.documentElement;

  try {
    if (page.lang !== 'en') catalogue = await (await fetch(`language-${page.lang}.json`)).json();
  } catch {
    // A game in English is better than none.
    page.lang = 'en';
  }
}

/**
 * Translates, and fills in printf's %s, %d, %u and their numbered forms. The application's
 * mnemonics are dropped, so that its labels can be shared.
 * @param {string} message @param {...(string | number)} values
 */
export function _(message, ...values) {
  let next = 0;

  return (catalogue[message] ?? message)
    .replace(/\(_\w\)|_/, '')
    .replace(/%(?:(\d)\$)?[sdu]/g, (_match, place) => String(values[place ? place - 1 : next++]));
}

/** @param {string} context @param {string} message */
export function C_(context, message) {
  return catalogue[`${context}\u0004${message}`] ?? message;
}
