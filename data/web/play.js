/* Keeps the board in step with the table, and turns chosen squares into a move. */

import { Board } from './board.js';
import { announce } from './dom.js';
import { Entry } from './entry.js';
import { _ } from './i18n.js';
import { describeMove } from './phrases.js';
import { after, labelOf, readFen, replay } from './position.js';
import { opposite, turnOf } from './protocol.js';
import { soundMove } from './sounds.js';

/** @import { Glide, Scene } from './board.js' */
/** @import { Route, Send, State } from './protocol.js' */

export class Play {
  board = new Board();
  /** @type {State | null} */
  state = null;
  /**
   * Set while a move can be made.
   * @type {Entry | null}
   */
  entry = null;
  /**
   * A move that is shown, but that the host has not yet confirmed.
   * @type {Route | null}
   */
  sent = null;
  /** Why the latest choice was refused. */
  refusal = '';
  /**
   * How many moves the board shows, while that is not all of them.
   * @type {number | null}
   */
  lookedAt = null;

  /** @param {Send} send @param {() => void} onChange Called when the player has chosen. */
  constructor(send, onChange) {
    this.send = send;
    this.onChange = onChange;
  }

  /** How many moves the board shows. */
  get ply() {
    return this.lookedAt ?? this.state?.moves.length ?? 0;
  }

  /** @param {number} ply */
  look(ply) {
    const { state } = this;

    if (!state || ply < 0) return;
    this.entry?.reset();
    this.refusal = '';
    this.lookedAt = ply < state.moves.length ? ply : null;
    this.draw(state);
    this.onChange();
  }

  /** @param {State} state */
  show(state) {
    const { state: old, sent } = this;
    const plies = old?.game === state.game ? state.moves.length - old.moves.length : NaN;
    const { routes } = state;

    this.state = state;
    // A player's clock may have started, so only a watcher stays in the past.
    if (plies !== 0 && (state.you || Number.isNaN(plies))) this.lookedAt = null;
    // News such as a watcher's arrival must not disturb a move in the making.
    if (plies === 0 && state.phase === 'playing' && (sent || (this.entry && routes.length > 0))) return;

    this.entry = routes.length > 0 ? new Entry(readFen(state.fen), turnOf(state), routes) : null;
    this.sent = null;
    this.refusal = '';

    const route = plies > 0 ? state.last : null;

    if (route) announce(describeMove(route, opposite(turnOf(state))));
    if (route && route.route !== sent?.route) soundMove(route);
    if (old && route && plies === 1 && route.route !== sent?.route)
      this.draw(state, { before: readFen(old.fen), route, from: 0, to: route.squares.length - 1 });
    else
      this.draw(state, plies === 0 || plies === 1 ? this.board.glide : null);
  }

  /** Takes no move until the next state. One that was sent stays, since it will be sent again. */
  suspend() {
    this.entry = null;
    if (this.state) this.draw(this.state);
  }

  /** Also goes back to the host's position. */
  dropMove() {
    this.sent = null;
    this.suspend();
  }

  /** @param {string} square @param {boolean} dropped Whether the piece was dragged there. */
  choose(square, dropped = false) {
    const { entry, state } = this;

    if (this.lookedAt !== null) return this.look(Infinity);
    if (!entry || !state) return;
    const hops = entry.hops;

    this.refusal = entry.choose(square);
    const { route, position: before, hops: to } = entry;

    if (route && entry.complete) {
      this.send({ type: 'move', game: state.game, ply: state.moves.length, route: route.route });
      this.sent = route;
      this.entry = null;
      soundMove(route);
    } else if (route && !this.refusal) {
      // Translators: a square, then a list of squares.
      announce(_('The piece on %s can go to %s', labelOf(route.squares[to]), entry.landings.map(labelOf).join(', ')));
    }

    this.draw(state, route && to > hops ? { before, route, from: dropped ? to : hops, to } : null);
    this.onChange();
  }

  /** @param {string} square Chosen, unless it holds the selected piece, which is put back. */
  toggle(square) {
    if (square === this.entry?.square) this.takeBack();
    else this.choose(square);
  }

  takeBack() {
    if (!this.entry?.route || !this.state) return;

    this.entry.reset();
    this.refusal = '';
    announce(_('No piece is selected'));
    this.draw(this.state);
    this.onChange();
  }

  /** @private @param {State} state @param {Glide | null} glide */
  draw(state, glide = null) {
    const past = this.lookedAt === null ? null : replay(state.moves.slice(0, this.lookedAt));

    this.board.element.classList.toggle('playable', this.entry !== null && !past);
    if (past) this.board.show({ position: past.position, marks: { trail: past.last } });
    else this.board.show(this.compose(state), glide);
  }

  /** @private @param {State} state @returns {Scene} */
  compose(state) {
    const { entry, sent } = this;
    const position = readFen(state.fen);
    const trail = (sent ?? state.last)?.squares;

    if (sent) return { position: after(position, sent), marks: { trail, pending: sent.squares.slice(-1) } };
    if (!entry) return { position, marks: { trail } };

    return {
      position: entry.shown,
      marks: {
        trail,
        selected: entry.square ? [entry.square] : [],
        dimmed: entry.route?.taken.slice(0, entry.hops),
        movable: entry.movers,
        ring: entry.capturing ? entry.movers : [],
        landing: entry.landings,
        shortcut: entry.shortcuts,
      },
    };
  }
}
