/* Sentences about the game. Where the application says the same, the words are its own. */

import { _, C_ } from './i18n.js';
import { labelOf } from './position.js';
import { rules } from './rules.js';

/** @import { Route, Side, State } from './protocol.js' */

/** @param {Side} side */
export function nameSide(side) {
  return side === 'white' ? _('White') : _('Black');
}

/** @param {string} square @param {string} piece */
export function nameSquare(square, piece = '') {
  const name = {
    'white-man': _('white man'),
    'white-king': _('white king'),
    'black-man': _('black man'),
    'black-king': _('black king'),
  }[piece] ?? _('empty');

  return `${labelOf(square)}, ${name}`;
}

/** @param {Route} route @param {Side} side */
export function describeMove({ squares, taken, crowned }, side) {
  const values = [labelOf(squares[0]), labelOf(squares[squares.length - 1]), taken.map(labelOf).join(', ')];
  const step = side === 'white'
    ? _('White moves from %s to %s.', ...values)
    : _('Black moves from %s to %s.', ...values);
  const jump = side === 'white'
    ? _('White jumps from %s to %s, taking %s.', ...values)
    : _('Black jumps from %s to %s, taking %s.', ...values);

  return (taken.length > 0 ? jump : step) + (crowned === null ? '' : ' ' + _('The man is crowned.'));
}

/** @param {number} base @param {number} increment */
export function describeClock(base, increment) {
  const minutes = Number((base / 60000).toFixed(2)).toLocaleString(document.documentElement.lang);

  if (base === 0) return _('No clock');
  return increment === 0 ? _('%u min', minutes) : _('%u min + %u s', minutes, increment / 1000);
}

/** @param {State} state */
export function describeResult({ result, you }) {
  if (result === 'draw') return C_('result', 'Draw');
  if (result === you) return _('You Win!');
  return result === 'white' ? _('White Wins') : _('Black Wins');
}

/** @param {State} state */
export function describeEnding({ result, ending }) {
  const whiteLost = result === 'black';
  const whiteStuck = whiteLost !== rules.winsWithoutMoves;

  return {
    'no-pieces': whiteStuck ? _('White has no pieces left') : _('Black has no pieces left'),
    'no-moves': whiteStuck ? _('White is blocked and cannot move') : _('Black is blocked and cannot move'),
    'resignation': whiteLost ? _('White resigned') : _('Black resigned'),
    'out-of-time': whiteLost ? _('White ran out of time') : _('Black ran out of time'),
    'agreement': _('The players agreed to a draw'),
    'repetition': _('The same position came up three times'),
    'idle-kings': {
      15: _('Only kings moved for 15 moves, and nothing was taken'),
      20: _('Only kings moved for 20 moves, and nothing was taken'),
      40: _('Only kings moved for 40 moves, and nothing was taken'),
    }[rules.idleMoves],
    'two-against-two': _('Two pieces held out for 5 moves against two kings'),
    'two-against-king': _('A lone king held out for 5 moves against one or two pieces'),
    'main-road': _('A lone king held the main road for 5 moves'),
    'three-kings': _('A lone king held out for 15 moves against three kings or more'),
    'four-or-five-pieces': _('Nothing was taken or crowned for 30 moves'),
    'six-or-seven-pieces': _('Nothing was taken or crowned for 60 moves'),
  }[ending ?? ''] ?? '';
}

/** @param {string} code */
export function describeError(code) {
  return {
    'bad-version': _('The host runs a different version of Shashki.'),
    'no-table': _('This game was closed or has expired, or the link is incomplete. Ask your friend for a new one.'),
    'no-creating': _('Games here are started from your friend’s Shashki app. Ask them for an invite link.'),
    'too-large': _('A message was too large for the host.'),
    'too-fast': _('Too much was sent too quickly. Wait a moment.'),
    'too-many-connections': _('The host has too many visitors right now.'),
    'too-many-tables': _('The host has no room for another game right now.'),
    'not-stored': _('The host could not save the game.'),
    'bad-launch': _('Telegram has not confirmed who you are. Open the invitation in the chat again.'),
    'needs-launch': _('This seat can be taken only from the invitation in Telegram.'),
    'seat-taken': _('Someone else took the seat, so you are watching.'),
    'not-seated': _('Only the players can do that.'),
    'stale': _('The game has moved on.'),
    'not-your-turn': _('It is not your turn.'),
    'illegal-move': _('That move is not legal.'),
    'not-now': _('That cannot be done now.'),
  }[code] ?? _('The host did not understand this page.');
}

export function listRules() {
  return [
    rules.blackStarts
      ? _('Black starts. A man steps one square diagonally forward.')
      : _('White starts. A man steps one square diagonally forward.'),
    rules.menCaptureBackward
      ? _('Capture by jumping over a piece to the free square behind it, forward or backward.')
      : _('Capture by jumping over a piece to the free square behind it. A man jumps only forward.'),
    rules.mustTakeMost
      ? _('Capturing is compulsory, and you must choose a capture that takes the most pieces.')
      : _('Capturing is compulsory, and goes on while the piece can jump. You may choose any capture.'),
    rules.crownsInPassing
      ? _('A man that reaches the far row becomes a king at once, even in the middle of a capture.')
      : _('A man becomes a king when its move ends on the far row.'),
    rules.kingsFly
      ? _('A king moves and captures any distance along a diagonal.')
      : _('A king steps one square, and moves and captures both forward and backward.'),
    rules.winsWithoutMoves
      ? _('You win when you have no move left. Repetition or long play without progress is a draw.')
      : _('You win when your opponent has no move left. Repetition or long play without progress is a draw.'),
    rules.numbersSquares
      ? _('Tap or drag a piece to move it. On a keyboard, use the arrows and Enter, or type numbers such as 11.')
      : _('Tap or drag a piece to move it. On a keyboard, use the arrows and Enter, or type squares such as c3.'),
  ];
}
