/* The WebSocket to one table, which comes back by itself. */

import { turnOf, VERSION } from './protocol.js';
import { recallKey, rememberKey } from './storage.js';
import { launch } from './telegram.js';

/** @import { ClientMessage, HostMessage, Refusal, State, Welcome } from './protocol.js' */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} onState
 * @property {(refusal: Refusal, wasIn: boolean) => void} onRefusal
 * @property {(rows: string[]) => void} onQrCode
 * @property {(lasting: boolean) => void} onLost
 */

const SILENCE_MS = 25000;
const OVERDUE_PING_MS = 11000;
const ANSWER_MS = 2000;
/** For a request that is not sent again, and that a reconnection might therefore lose. */
const REQUEST_MS = 5000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 8000;
const LAST_URGENT_RETRY_MS = 1500;
/** An urgent attempt that meets silence is given up this soon, and each further one twice as late. */
const FIRST_ATTEMPT_MS = 1500;

export class Connection {
  /** @type {WebSocket | null} */
  socket = null;
  timer = 0;
  heardAt = 0;
  retry = FIRST_RETRY_MS;
  attempt = FIRST_ATTEMPT_MS;
  wanted = false;
  /** @type {Welcome | null} */
  welcome = null;
  /** The request that awaits an answer, as JSON. */
  asked = '';
  /** Whether this socket has brought a state. */
  joined = false;
  /** @type {State | null} */
  state = null;
  /**
   * Until the host has answered it.
   * @type {ClientMessage | null}
   */
  move = null;
  /** Whether it was sent again. If the first copy arrives after all, the second is refused. */
  moveRepeated = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {ClientMessage} */
    this.greeting = { type: 'join' };
    addEventListener('online', () => this.wake());
    addEventListener('pagehide', () => this.pause());
    addEventListener('pageshow', () => this.wake());
    document.addEventListener('visibilitychange', () => this.wake());
  }

  /** @param {string} [table] A launch from Telegram needs none. */
  join(table) {
    this.open({ type: 'join', table, key: table && recallKey(table), launch });
  }

  /** @param {ClientMessage} greeting */
  open(greeting = this.greeting) {
    const address = new URL('ws', location.href);

    this.close();
    this.greeting = greeting;
    this.wanted = true;
    address.protocol = address.protocol.replace('http', 'ws');
    this.socket = new WebSocket(address);
    this.socket.onopen = () => this.transmit({ ...greeting, version: VERSION });
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.lose(false);
    this.heardAt = Date.now();
    this.allow(this.urgent ? this.attempt : SILENCE_MS);
    if (this.urgent) this.attempt = Math.min(this.attempt * 2, SILENCE_MS);
  }

  close() {
    clearTimeout(this.timer);
    this.wanted = this.joined = false;
    this.asked = '';
    if (!this.socket) return;

    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /**
   * Makes a request, once however often it is asked for. A move that gets no answer is sent again
   * after reconnecting.
   * @param {ClientMessage} message
   */
  send(message) {
    if (this.asked === JSON.stringify(message)) return;

    this.asked = JSON.stringify(message);
    this.moveRepeated = false;
    this.transmit(message);
    if (message.type === 'move') {
      this.move = message;
      this.allow(ANSWER_MS);
    } else if (this.joined && !this.move) {
      this.allow(REQUEST_MS);
    }
  }

  /** @param {ClientMessage} message One that may go unanswered. */
  transmit(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** @private */
  get onClock() {
    return Boolean(this.state?.you && this.state.phase === 'playing' && this.state.base > 0);
  }

  /** @private */
  get urgent() {
    return this.move !== null || this.onClock;
  }

  /** @private @param {number} delay @param {() => void} run */
  allow(delay, run = () => this.lose(true)) {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, delay);
  }

  /**
   * A network can fail in silence, and the opponent's move would then start a clock unseen.
   * @private
   */
  expectNews() {
    const { state } = this;

    if (!state || !this.joined || this.move || this.asked) return;
    this.attempt = FIRST_ATTEMPT_MS;
    if (!this.onClock || turnOf(state) === state.you) {
      this.allow(SILENCE_MS);
      return;
    }
    this.allow(ANSWER_MS, () => {
      this.transmit({ type: 'ping' });
      this.allow(ANSWER_MS);
    });
  }

  /** @private @param {HostMessage} message */
  receive(message) {
    this.heardAt = Date.now();
    this.transmit({ type: 'ack', seq: message.seq });

    if (message.type === 'welcome') {
      rememberKey(message.table, message.key);
      this.greeting = { type: 'join', table: message.table, key: message.key, launch };
      this.welcome = message;
    } else if (message.type === 'qr-code') {
      this.listener.onQrCode(message.rows);
    } else if (message.type === 'state') {
      this.takeState(message);
    } else if (message.type === 'error') {
      this.takeRefusal(message);
    }
    this.expectNews();
  }

  /** @private @param {State} state */
  takeState(state) {
    const { move, joined } = this;

    this.state = state;
    this.asked = '';
    this.joined = true;
    this.retry = FIRST_RETRY_MS;
    if (state.phase !== 'playing' || move?.game !== state.game || move.ply !== state.moves.length) {
      this.move = null;
    } else if (!joined) {
      this.send(move);
      this.moveRepeated = true;
    }
    if (state.phase === 'closed') this.close();
    this.listener.onState(state);
  }

  /** @private @param {Refusal} refusal */
  takeRefusal(refusal) {
    const { joined } = this;

    this.asked = '';
    if (refusal.code === 'too-slow') {
      this.lose(false);
    } else if (this.moveRepeated && ['stale', 'not-now'].includes(refusal.code)) {
      this.moveRepeated = false;
    } else {
      this.move = null;
      if (refusal.fatal) this.close();
      this.listener.onRefusal(refusal, joined);
    }
  }

  /** @private @param {boolean} silent Whether it timed out, which was pause enough. */
  lose(silent) {
    const longest = this.urgent ? LAST_URGENT_RETRY_MS : LAST_RETRY_MS;
    // The spread keeps a restarted host from meeting all its clients at once.
    const pause = Math.min(this.retry, longest) * (0.5 + Math.random() / 2);

    this.close();
    this.wanted = true;
    this.allow(silent && this.urgent ? 0 : pause, () => this.open());
    this.listener.onLost(this.retry > FIRST_RETRY_MS);
    this.retry = Math.min(this.retry * 2, LAST_RETRY_MS);
  }

  /**
   * A page that is kept for the Back button would hold its socket, and the player seem present.
   * @private
   */
  pause() {
    const { wanted } = this;

    this.close();
    this.wanted = wanted;
  }

  /**
   * A phone that slept ran no timers, and may hold a socket that only looks open.
   * @private
   */
  wake() {
    if (!this.wanted || document.hidden) return;
    if (this.socket && Date.now() - this.heardAt < OVERDUE_PING_MS) return;

    this.listener.onLost(false);
    this.open();
  }
}
