/* Sounds, made on the spot so that none has to be fetched, and the button that mutes them. */

import { find, onClicks, setNames } from './dom.js';
import { _ } from './i18n.js';
import { recall, remember } from './storage.js';

/** @import { Route } from './protocol.js' */

/** Each note is its start in seconds, its pitch in hertz, and its length. */
const SOUNDS = {
  move: [[0, 520, 0.06], [0, 190, 0.09]],
  capture: [[0, 700, 0.05], [0, 240, 0.08], [0.09, 460, 0.06], [0.09, 160, 0.12]],
  crown: [[0, 190, 0.09], [0.05, 784, 0.3], [0.15, 1175, 0.45]],
  start: [[0, 523, 0.3], [0.14, 784, 0.45]],
  end: [[0, 659, 0.35], [0.16, 523, 0.35], [0.32, 784, 0.7]],
};
const LOUDNESS = 0.22;
const SILENCE = 0.001;

/** @type {AudioContext | null} */
let audio = null;
let muted = recall('muted') === 'yes';

/** A browser plays sound only once the person has touched the page. */
function wake() {
  if (muted || !window.AudioContext) return;
  audio = audio ?? new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (muted || !audio) return;

  for (const [delay, frequency, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio, { gain: 0 });

    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(SILENCE, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** @param {Route} route */
export function soundMove({ crowned, taken }) {
  if (crowned !== null) sound('crown');
  else sound(taken.length > 0 ? 'capture' : 'move');
}

export function setUpSounds() {
  const button = find('#mute');

  button.title = _('Mute');
  button.setAttribute('aria-pressed', String(muted));
  setNames({ '#mute': button.title });
  onClicks({
    '#mute': () => {
      muted = !muted;
      remember('muted', muted ? 'yes' : 'no');
      button.setAttribute('aria-pressed', String(muted));
    },
  });
  addEventListener('click', wake);
  addEventListener('keyup', wake);
  addEventListener('touchend', wake);
}
