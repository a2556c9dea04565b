/* Tapping and dragging on the board. */

import { isSecondTap } from './taps.js';

/** @import { Play } from './play.js' */

const DRAG_PIXELS = 6;
const HELD_SIZE = 1.12;

/** @param {Play} play */
export function listenToPointer(play) {
  const { board } = play;
  const { element } = board;
  /** @type {{ square: string, start: PointerEvent, again: boolean, held: boolean } | null} */
  let grip = null;
  let pressed = false;

  function release() {
    const piece = grip && board.pieceOn(grip.square);

    piece?.classList.remove('lifted');
    piece?.style.removeProperty('transform');
    grip = null;
  }

  element.addEventListener('pointerdown', (event) => {
    const square = board.pick(event);

    if (!event.isPrimary || event.button !== 0 || !square) return;
    const again = square === play.entry?.square;

    release();
    pressed = true;
    element.classList.remove('keyboard');
    if (!again) play.choose(square);
    if (square !== play.entry?.square) return;

    grip = { square, start: event, again: again && !isSecondTap(), held: false };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener('pointermove', (event) => {
    if (grip?.start.pointerId !== event.pointerId) return;
    if (grip.square !== play.entry?.square) return release();

    const { clientX, clientY } = event;

    if (Math.hypot(clientX - grip.start.clientX, clientY - grip.start.clientY) > DRAG_PIXELS) grip.held = true;
    if (!grip.held) return;

    const piece = board.pieceOn(grip.square);
    const home = /** @type {HTMLElement} */ (piece.parentElement).getBoundingClientRect();
    const [x, y] = [clientX - home.x - home.width / 2, clientY - home.y - home.height / 2];

    if (board.glide) board.show(board.scene);
    piece.classList.add('lifted');
    piece.style.transform = `translate(${x}px, ${y}px) scale(${HELD_SIZE})`;
  });

  element.addEventListener('pointerup', (event) => {
    if (grip?.start.pointerId !== event.pointerId) return;
    const { square, again, held } = grip;
    const target = board.pick(event);

    release();
    if (held && target && target !== square) play.choose(target, true);
    else if (again && !held) play.takeBack();
  });

  element.addEventListener('pointercancel', release);

  // Keys, and some screen readers, click with no press before it.
  element.addEventListener('keydown', () => (pressed = false));
  element.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement && !pressed) play.toggle(target.value);
    pressed = false;
  });
}
