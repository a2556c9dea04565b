/* What the card under the board says, and which buttons it offers. */

import { announce, find, setShown, setTexts } from './dom.js';
import { _ } from './i18n.js';
import { describeEnding, describeResult } from './phrases.js';
import { writeMove } from './position.js';
import { opposite, turnOf } from './protocol.js';

/** @import { Play } from './play.js' */
/** @import { State } from './protocol.js' */

/** @typedef {{ title: string, body?: string, tone?: 'warning' | 'news', buttons?: string[] }} Status */

/** @typedef {{ online: boolean, hostCreates: boolean }} Contact */

const BUTTONS = ['#undo', '#decline', '#accept', '#latest', '#next-game', '#rematch', '#take-seat'];

/** @param {State} state @param {number} ply */
function describeLook({ moves }, ply) {
  const move = `${Math.ceil(ply / 2)}${ply % 2 ? '.' : '…'} ${writeMove(moves[ply - 1] ?? '')}`;

  // Translators: %s is a move with its number.
  return ply > 0 ? _('The position after %s', move) : _('The starting position');
}

/** @param {State} state @param {Play} play @param {boolean} hostCreates @returns {Status} */
function describeEnd(state, play, hostCreates) {
  const { you, phase } = state;
  const lines = [play.lookedAt === null ? describeEnding(state) : describeLook(state, play.ply)];
  const asked = you && state[you]?.rematch;

  if (phase === 'closed') lines.push(_('The table is closed'));
  else if (asked) lines.push(_('You have asked for a rematch'));
  else if (you && state[opposite(you)]?.rematch) lines.push(_('Your friend wants a rematch'));

  return {
    title: describeResult(state),
    body: lines.join('\n').trim(),
    tone: 'news',
    buttons: [
      ...(hostCreates || phase === 'closed' ? ['#next-game'] : []),
      ...(you && phase === 'over' && !asked ? ['#rematch'] : []),
    ],
  };
}

/** @param {State} state @param {Play} play */
function advise({ you, offer, game, moves }, { entry, sent }) {
  if (sent) return _('Sending your move…');
  if (entry?.hops) return _('Keep jumping, or undo to choose another way');
  if (entry?.capturing) return _('You must capture');
  if (!you) return _('You are watching');
  if (offer === you) return _('You have offered a draw');
  return entry && game === 1 && moves.length < 2 ? _('Choose a piece, then its squares') : '';
}

/** @param {State} state @param {Play} play @returns {Status} */
function describeTurn(state, play) {
  const { you, offer } = state;
  const mover = play.sent ? opposite(turnOf(state)) : turnOf(state);
  const theirs = mover === 'white' ? _('White to Move') : _('Black to Move');
  const title = mover === you ? _('Your Move') : theirs;
  const buttons = play.entry?.hops ? ['#undo'] : [];
  const showsOffer = offer && offer !== you && buttons.length === 0;

  if (!showsOffer && play.lookedAt !== null)
    return { title, body: describeLook(state, play.ply), tone: 'news', buttons: ['#latest'] };
  if (!showsOffer && play.refusal) return { title, body: play.refusal, tone: 'warning', buttons };
  if (!showsOffer) return { title, body: advise(state, play), buttons };
  return {
    title: offer === 'white' ? _('White Offers a Draw') : _('Black Offers a Draw'),
    body: play.refusal || title,
    tone: 'news',
    buttons: you ? ['#decline', '#accept'] : [],
  };
}

/** @param {State} state @param {Play} play @param {Contact} contact @returns {Status} */
function describe(state, play, { online, hostCreates }) {
  if (!online) {
    const body = state.you && state.running ? _('Your seat is kept, but the clocks go on running.') : '';
    const heldUp = _('Your move is not confirmed yet, and will be sent again.');

    return { title: _('Reconnecting…'), body: play.sent ? heldUp : body, tone: 'warning' };
  }
  if (state.phase === 'waiting')
    return { title: _('A Seat Is Free'), body: _('You are watching'), buttons: ['#take-seat'] };
  return state.phase === 'playing' ? describeTurn(state, play) : describeEnd(state, play, hostCreates);
}

/** @param {State} state @param {Play} play @param {Contact} contact */
export function showStatus(state, play, contact) {
  const { title, body = '', tone = '', buttons = [] } = describe(state, play, contact);
  const heading = find('#status-title');
  const focused = document.activeElement;

  if (title !== heading.textContent) announce(title);
  if (body && body !== find('#status-body').textContent && !(play.sent && contact.online)) announce(body);

  document.title = [title, _('Shashki')].join(' – ');
  find('#status').dataset.tone = tone;
  setTexts({ '#status-title': title, '#status-body': body });
  setShown(Object.fromEntries(BUTTONS.map((button) => [button, buttons.includes(button)])));
  if (focused?.matches('#status [hidden]')) heading.focus({ preventScroll: true });
}
