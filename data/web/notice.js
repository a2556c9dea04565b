/* The screen for a wait or for bad news, which always offers a way on. */

import { announce, field, find, setShown, setTexts, showScreen, toast } from './dom.js';
import { _ } from './i18n.js';
import { describeError } from './phrases.js';
import { launch, returnToChat } from './telegram.js';

/** @typedef {{ label: string, run: () => void }} Action */

function goToFront() {
  location.assign(location.pathname);
}

/** @returns {Action} Where the next game comes from, at a host that starts games. */
export function nextGame() {
  return launch ? { label: _('Back to the Chat'), run: returnToChat } : { label: _('New Game'), run: goToFront };
}

export function setUpNotice() {
  setTexts({ '#next-link-label': _('Invite Link'), '#open-link': _('Open') });
  find('#link-form').addEventListener('submit', (event) => {
    const link = /https?:\/\/[^\s#]+#[0-9a-f]{32}\b/.exec(field('#next-link').value)?.[0];

    event.preventDefault();
    if (!link) toast(_('This link is not a whole invitation. Ask for it again.'));
    else if (link === location.href) location.reload();
    else location.assign(link);
  });
}

/** @param {string} title @param {string} body @param {Action} [action] @param {boolean} takesLink */
export function showNotice(title, body, action, takesLink = false) {
  document.title = _('Shashki');
  setTexts({ '#notice-title': title, '#notice-body': body, '#notice-action': action?.label ?? '' });
  setShown({ '#notice-action': action, '#link-form': takesLink });
  find('#notice-action').classList.toggle('suggested', !takesLink);
  find('#notice-action').onclick = action?.run ?? null;
  showScreen('notice');
  if (body) announce(body);
}

/** @param {Action} [back] */
export function askForLink(back) {
  showNotice(_('By Invitation Only'), describeError('no-creating'), back, true);
}

/** @param {boolean} wasOffered Whether its invitation was open a moment ago. @param {boolean} creates */
export function showNoTable(wasOffered, creates) {
  const [title, body] = wasOffered
    ? [_('Game Canceled'), _('This invitation is no longer open.')]
    : [_('No Game Here'), describeError('no-table')];

  showNotice(title, body, creates ? nextGame() : undefined, !creates);
}

/** @param {string} code A fatal one, other than no-table. @param {boolean} wasIn Whether the host had let it in. */
export function showFailure(code, wasIn) {
  const reload = () => location.reload();

  if (code === 'no-creating') {
    askForLink();
  } else if (code === 'bad-launch') {
    showNotice(_('Disconnected'), describeError(code), nextGame());
  } else if (code === 'too-many-connections' && wasIn) {
    const body = _('Your seat is open in four newer tabs or windows. You can play in any of them, or here.');

    showNotice(_('Open in Other Tabs'), body, { label: _('Play Here'), run: reload });
  } else {
    showNotice(_('Disconnected'), describeError(code), { label: _('_Try Again'), run: reload });
  }
}
