/* The messages of docs/online-protocol.md. */

export const VERSION = 2;

/** @typedef {'white' | 'black'} Side */

/**
 * @typedef {object} Route
 * @property {string} route
 * @property {string[]} squares
 * @property {string[]} taken
 * @property {number | null} crowned
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} present
 * @property {number} points
 * @property {number} time
 * @property {boolean} rematch
 * @property {boolean} offered Whether it has offered a draw since the latest move.
 */

/**
 * @typedef {object} State
 * @property {'state'} type
 * @property {number} game
 * @property {'waiting' | 'playing' | 'over' | 'closed'} phase
 * @property {Side | null} you
 * @property {number} watchers
 * @property {Seat | null} white
 * @property {Seat | null} black
 * @property {string} rules
 * @property {number} base
 * @property {number} increment
 * @property {'standard' | 'tournament'} draws
 * @property {Side | null} running
 * @property {string[]} moves
 * @property {string} fen
 * @property {Route | null} last
 * @property {Route[]} routes
 * @property {Side | null} offer
 * @property {Side | 'draw' | null} result
 * @property {string | null} ending
 */

/**
 * @typedef {object} Welcome
 * @property {'welcome'} type
 * @property {string} table
 * @property {string} key
 * @property {boolean} creates
 * @property {string} [name]
 */

/** @typedef {{ type: 'error', code: string, fatal: boolean, creates: boolean }} Refusal */
/** @typedef {{ type: 'qr-code', rows: string[] }} QrCode */
/** @typedef {(State | Welcome | Refusal | QrCode | { type: 'ping' }) & { seq: number }} HostMessage */
/** @typedef {{ type: string } & Record<string, unknown>} ClientMessage */
/** @typedef {(message: ClientMessage) => void} Send */

/** @param {Side} side @returns {Side} */
export function opposite(side) {
  return side === 'white' ? 'black' : 'white';
}

/** @param {State} state @returns {Side} */
export function turnOf(state) {
  return state.fen.startsWith('W') ? 'white' : 'black';
}
