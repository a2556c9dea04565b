/* Small helpers for the document. Text goes in only as text. */

import { _ } from './i18n.js';

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 6;

let toastTimer = 0;

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector */
export function field(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/** @param {string} selector */
export function dialog(selector) {
  return /** @type {HTMLDialogElement} */ (find(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {Record<string, string>} texts By selector. @param {ParentNode} within */
export function setTexts(texts, within = document) {
  for (const [selector, text] of Object.entries(texts))
    for (const element of within.querySelectorAll(selector))
      if (element.textContent !== text) element.textContent = text;
}

/** @param {Record<string, string>} names For screen readers, by selector. @param {ParentNode} within */
export function setNames(names, within = document) {
  for (const [selector, name] of Object.entries(names))
    find(selector, within).setAttribute('aria-label', name);
}

/** @param {Record<string, unknown>} conditions By selector. @param {ParentNode} within */
export function setShown(conditions, within = document) {
  for (const [selector, shown] of Object.entries(conditions)) find(selector, within).hidden = !shown;
}

/** @param {Record<string, () => void>} handlers By selector. */
export function onClicks(handlers) {
  for (const [selector, handler] of Object.entries(handlers))
    for (const element of document.querySelectorAll(selector))
      element.addEventListener('click', handler);
}

/** @param {'front' | 'waiting' | 'invitation' | 'notice' | 'game'} id */
export function showScreen(id) {
  if (!find(`#${id}`).hidden) return;

  for (const screen of document.querySelectorAll('main')) screen.hidden = screen.id !== id;
  find(`#${id} h1`).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {string} text For screen readers. */
export function announce(text) {
  const announcer = find('#announcer');

  announcer.append(make('p', { textContent: text }));
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.children[0].remove();
}

/** @param {string} text */
export function toast(text) {
  find('#toast').textContent = text;
  clearTimeout(toastTimer);
  announce(text);
  toastTimer = setTimeout(() => find('#toast').replaceChildren(), TOAST_MS);
}

/** @param {string} selector @param {string} news What to say if it works. */
export async function copyField(selector, news) {
  const source = field(selector);

  source.focus();
  source.setSelectionRange(0, source.value.length);
  // Plain http has no navigator.clipboard.
  const copied = document.execCommand('copy')
    || await navigator.clipboard?.writeText(source.value).then(() => true, () => false);

  toast(copied ? news : _('Copy the selected text yourself'));
  return copied;
}
