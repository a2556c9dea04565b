/* The screen with the link to send. */

import { copyField, field, find, onClicks, setNames, setShown, setTexts, showScreen } from './dom.js';
import { _ } from './i18n.js';
import { showTerms } from './lobby.js';
import { launch } from './telegram.js';

/** @import { Side, State } from './protocol.js' */

/** As src/net/shk-reach.c judges them. */
const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const THIS_NETWORK = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.\d+\.\d+$/,
  /^\[f[cd]\w\w:|^[\w-]+$|\.(local|lan|internal|home\.arpa)$/,
];

export const getLink = () => location.origin + location.pathname + location.hash;

/** @param {string} host */
export function describeReach(host) {
  if (THIS_COMPUTER.test(host)) return _('This link works only on this computer.');
  return THIS_NETWORK.some((pattern) => pattern.test(host))
    ? _('Your friend must be on the same network, such as your Wi-Fi.')
    : _('Anyone with the link can join, from anywhere.');
}

/** Only what is in sight can be selected, and so copied. */
async function copyLink() {
  const details = /** @type {HTMLDetailsElement} */ (find('#details'));
  const { open } = details;

  details.open = true;
  if (await copyField('#link', _('Link copied'))) {
    details.open = open;
    find('#copy').focus();
  }
}

function shareLink() {
  // It also fails when the user merely closes the list of apps.
  navigator.share({ url: getLink() }).catch(() => undefined);
}

/** @param {() => void} cancel */
export function setUpWaiting(cancel) {
  setNames({ '#link': _('Invite Link'), '#qr-code': _('QR code of the invite link') });
  setTexts({
    '#waiting-title': _('Waiting for Your Friend'),
    '#waiting-body': launch
      ? _('Your invitation is in the chat. The game starts when someone sits down.')
      : describeReach(location.hostname),
    '#copy': _('Copy Link'),
    '#share': _('Share…'),
    '#details summary': _('_Details'),
    '#withdraw': _('_Cancel'),
  });
  setShown({ '#share': 'share' in navigator, '#sharing': !launch, '#details': !launch });
  onClicks({ '#copy': copyLink, '#share': shareLink, '#withdraw': cancel });
}

/** @param {string[]} rows */
export function showQrCode(rows) {
  const canvas = /** @type {HTMLCanvasElement} */ (find('#qr-code'));

  canvas.width = canvas.height = rows.length;
  rows.forEach((row, y) => [...row].forEach((dot, x) => dot === '1' && canvas.getContext('2d')?.fillRect(x, y, 1, 1)));
  setShown({ '#qr-code': true, '#waiting img': false });
}

/** @param {State} state @param {Side} side */
export function showWaiting(state, side) {
  field('#link').value = getLink();
  showTerms('#waiting-terms', state, side);
  showScreen('waiting');
}
