/* Keeps the second half of a double tap from acting again, or on whatever has appeared beneath it. */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** @type {{ event: PointerEvent, control: Element | null } | null} */
let previous = null;
let repeated = false;

/** Whether the press under way is the second half of a double tap. */
export function isSecondTap() {
  return repeated;
}

export function guardAgainstDoubleTaps() {
  /** @type {Element | null} */
  let control = null;
  let blocked = false;

  /** @param {Event} event */
  function block(event) {
    if (!blocked) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', (event) => {
    const { event: last = event, control: lastControl = null } = previous ?? {};
    const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);

    control = /** @type {Element} */ (event.target).closest('[data-repeats], input, textarea');
    repeated = last !== event && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
    blocked = repeated && !(control && control === lastControl);
    block(event);
  }, true);
  addEventListener('pointerup', (event) => (previous = blocked ? previous : { event, control }), true);
  addEventListener('keydown', () => (blocked = false), true);
  addEventListener('click', (event) => {
    block(event);
    blocked = false;
  }, true);
}
