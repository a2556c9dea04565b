/* What the browser remembers. Some refuse storage, and the page must work without it. */

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`shashki-${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`shashki-${name}`, value);
  } catch {
    // It lasts for this visit only.
  }
}

/** @param {string} table @returns {string | undefined} */
export function recallKey(table) {
  return history.state?.[table] ?? recall(table) ?? undefined;
}

/**
 * Also puts the table in the address. The history entry keeps the key through a reload even
 * without storage, and unlike the address is never shared.
 * @param {string} table @param {string} key
 */
export function rememberKey(table, key) {
  remember(table, key);
  history.replaceState({ ...history.state, [table]: key }, '', `#${table}`);
}
