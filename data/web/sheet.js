/* The list of moves, and the buttons that step through it. */

import { find, make, onClicks, setShown } from './dom.js';

/** @import { Play } from './play.js' */

/** @param {Play} play */
export function setUpSheet(play) {
  onClicks({ '#earlier': () => play.look(play.ply - 1), '#later': () => play.look(play.ply + 1) });
  find('#moves').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLSpanElement) play.look(Number(target.dataset.ply));
  });
}

/** @param {string[]} moves @param {number} shown How many of them the board shows. */
export function showSheet(moves, shown) {
  const list = find('#moves');

  if (list.textContent !== moves.join('')) {
    list.replaceChildren();
    moves.forEach((textContent, ply) => {
      const item = make('span', { textContent });

      item.dataset.ply = String(ply + 1);
      if (ply % 2 === 0) list.append(make('li'));
      list.lastElementChild?.append(item);
    });
  }

  setShown({ '#no-moves': moves.length === 0, '#moves': moves.length });
  // Not “disabled”, which would take the focus from someone who has stepped to the end.
  find('#earlier').setAttribute('aria-disabled', String(shown === 0));
  find('#later').setAttribute('aria-disabled', String(shown === moves.length));

  const [old, current] = ['[aria-current]', `[data-ply="${shown}"]`].map((each) => find(each, list));
  const sheet = find('#score-sheet');

  if (old === current) return;
  old?.removeAttribute('aria-current');
  current?.setAttribute('aria-current', 'true');
  sheet.scrollTop = (current?.offsetTop ?? 0) - sheet.clientHeight / 2;
}
