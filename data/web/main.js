/* Chooses the screen, from the address and from what the host says. */

import { Connection } from './connection.js';
import { dialog, find, make, onClicks, setTexts, showScreen, toast } from './dom.js';
import { Game } from './game.js';
import { _, loadLanguage } from './i18n.js';
import { setUpLobby, showInvitation } from './lobby.js';
import { askForLink, nextGame, setUpNotice, showFailure, showNoTable, showNotice } from './notice.js';
import { describeError, listRules } from './phrases.js';
import { nameRules, setRules } from './rules.js';
import { setUpSounds, sound } from './sounds.js';
import { guardAgainstDoubleTaps } from './taps.js';
import { launch, rematchOf, setUpTelegram } from './telegram.js';
import { setUpThemes } from './themes.js';
import { getLink, setUpWaiting, showQrCode, showWaiting } from './waiting.js';

/** @import { Refusal, Send, State } from './protocol.js' */

/** A link may come with the punctuation that followed it in a message. */
const TABLE = /^#([0-9a-f]{32})\b/;

function showRules() {
  setTexts({ '#rules-title': nameRules() });
  find('#rules-list').replaceChildren(...listRules().map((textContent) => make('li', { textContent })));
  dialog('#rules').showModal();
}

function setUpRules() {
  setTexts({ '.opens-rules': _('Rules'), '#rules-close': _('_Close') });
  onClicks({ '.opens-rules': showRules, '#rules-close': () => dialog('#rules').close() });
}

class Visit {
  connection = new Connection(this);
  /** @type {Send} */
  send = (message) => this.connection.send(message);
  game = new Game(this.send);
  /** @type {State | null} */
  state = null;
  watching = false;
  cancelling = false;
  onQrCode = showQrCode;

  constructor() {
    setUpLobby((greeting) => {
      showNotice(_('Connecting…'), '');
      this.connection.open(greeting);
    }, this.send);
    setUpWaiting(() => {
      this.cancelling = true;
      this.show();
    });
    setTexts({ '#next-game': nextGame().label });
    onClicks({
      '#watch': () => this.setWatching(true),
      '#take-seat': () => this.setWatching(false),
      '#next-game': () => {
        if (this.connection.welcome?.creates) nextGame().run();
        else askForLink({ label: _('Back'), run: () => this.show() });
      },
    });
  }

  start() {
    const table = TABLE.exec(location.hash)?.[1];

    if (location.hash || launch) {
      showNotice(_('Connecting…'), '');
      // A broken link joins too, since the refusal says whether the host starts games.
      this.connection.join(launch ? table : table ?? '');
    } else {
      showScreen('front');
    }
  }

  /** @param {State} state */
  onState(state) {
    const { you, game, phase } = state;

    if (this.state?.phase === 'waiting' && phase === 'playing') sound('start');
    if (!this.state && you && phase === 'over' && game === rematchOf && !state[you]?.rematch)
      this.send({ type: 'rematch', game });
    this.state = state;
    setRules(state.rules);
    this.show();
  }

  /** @param {Refusal} refusal @param {boolean} wasIn */
  onRefusal({ code, fatal, creates }, wasIn) {
    this.game.play.dropMove();
    if (code === 'no-table') this.showNoTable(creates);
    else if (fatal) showFailure(code, wasIn);
    else toast(describeError(code));
  }

  /** @param {boolean} lasting Whether an attempt to come back has failed too. */
  onLost(lasting) {
    if (!find('#game').hidden) this.game.showLoss();
    else showNotice(_('Connecting…'), lasting ? _('The host is not answering. This page will keep trying.') : '');
  }

  /** @private @param {boolean} watching */
  setWatching(watching) {
    this.watching = watching;
    this.show();
  }

  /** @private */
  show() {
    const { state, connection } = this;
    const creates = connection.welcome?.creates ?? false;

    if (!state) return;
    if (state.phase === 'closed' && !(state.white && state.black)) {
      this.showNoTable(creates);
    } else if (this.cancelling && state.phase !== 'closed') {
      // If the friend has just sat down, the host calls the game off for both.
      this.send({ type: 'close', cancel: true });
    } else if (state.phase === 'waiting' && state.you) {
      showWaiting(state, state.you);
      if (!launch) connection.transmit({ type: 'qr-code', link: getLink() });
    } else if (state.phase === 'waiting' && !this.watching) {
      showInvitation(state, connection.welcome?.name);
    } else {
      this.game.show(state, creates);
    }
  }

  /** @private @param {boolean} creates */
  showNoTable(creates) {
    const { state } = this;

    showNoTable(state?.game === 1 && state.moves.length <= 1 && !state.result, creates);
  }
}

loadLanguage().then(() => {
  if ('unstyled' in document.documentElement.dataset) return;

  document.title = _('Shashki');
  guardAgainstDoubleTaps();
  setUpTelegram();
  setUpThemes();
  setUpSounds();
  setUpRules();
  setUpNotice();
  new Visit().start();
  // Another invite link, pasted over this one, does not load the page by itself.
  addEventListener('hashchange', () => location.reload());
});
