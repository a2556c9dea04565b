/* The page as a Mini App. It speaks to Telegram's client by itself, and so loads nothing from there. */

const WEB_CLIENT = 'https://web.telegram.org';

/** @typedef {{ TelegramWebviewProxy?: { postEvent: (type: string, data: string) => void } }} WebView */

const native = /** @type {WebView} */ (window).TelegramWebviewProxy;
const given = new URLSearchParams(location.hash.slice(1));
const fields = new URLSearchParams(given.get('tgWebAppData') ?? history.state?.launch);
const [invitation, game] = (fields.get('start_param') ?? '').split('-');

/** A frame means Telegram, since the host lets no other site frame the page. */
export const inTelegram = Boolean(native) || parent !== window;

/**
 * The signed data that names an invitation and the visitor. Only the host can check it.
 * @type {string | undefined}
 */
export const launch = invitation ? given.get('tgWebAppData') ?? history.state.launch : undefined;

/** The game whose rematch button opened the page, or NaN. */
export const rematchOf = Number(game);

/** @param {string} eventType @param {object} eventData */
function post(eventType, eventData = {}) {
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else if (inTelegram) parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENT);
}

export function setUpTelegram() {
  // The launch data leaves the address, or sharing that would let others play as the visitor.
  if (location.hash.includes('tgWebApp')) history.replaceState({ launch }, '', location.pathname);
  post('web_app_ready');
  post('web_app_expand');
  // Otherwise dragging a piece downwards would close the page.
  post('web_app_setup_swipe_behavior', { allow_vertical_swipe: false });
}

export function returnToChat() {
  post('web_app_close');
}
