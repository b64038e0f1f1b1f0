// Finds keys that make a winning move. It knows no board, so it serves a new one too.

/**
 * Runs in the page, where a key costs far less than a real one. It presses keys at random on a fresh board,
 * does for each what the browser would, and gives those since the start once they have reached a lost position.
 */
export async function searchKeys({ properties, game }) {
  // None of these asks for the solver's move.
  const KEYS =
    'ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight Shift+ArrowLeft Shift+ArrowRight Enter Space Tab s';
  const [MOST_TRIES, MOST_RUNS] = [800, 12];
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 16807) % 2147483647) % list.length];

  function tab(root) {
    const isStop = (each) =>
      each === root.activeElement || (each.tabIndex >= 0 && !each.disabled && each.checkVisibility());
    const stops = [...root.querySelectorAll('*')].filter(isStop);
    const next = stops[stops.indexOf(root.activeElement) + 1];
    next?.focus();
    return !!next;
  }

  /** Says whether a real key would do the same. */
  function press(root, name) {
    const target = root.activeElement;
    if (name === 'Tab') return tab(root);
    if (!target) return false;
    const key = name.replace('Shift+', '').replace('Space', ' ');
    const options = { key, shiftKey: name.includes('+'), bubbles: true, composed: true, cancelable: true };
    if (!target.dispatchEvent(new KeyboardEvent('keydown', options))) return true;
    if (target.matches('button') && ['Enter', ' '].includes(key)) target.click();
    if (target.matches('select') && key === 'ArrowDown' && target.selectedIndex < target.length - 1) {
      target.selectedIndex++;
      target.dispatchEvent(new Event('change', { bubbles: true }));
      return true;
    }
    // It would type, or open a list, which only the browser can do.
    return !target.matches('input, select');
  }

  function* randomKeys() {
    // Each try favours a few keys, since a move often needs one of them many times.
    const favourites = [0, 1, 2, 3, 4].map(() => pick(KEYS.split(' ')));
    yield 'Tab';
    for (let count = 1; count < MOST_RUNS; count++) {
      const key = pick([...KEYS.split(' '), ...favourites, ...favourites]);
      for (let left = key.startsWith('Arrow') ? pick([1, 1, 2, 3, 5]) : 1; left > 0; left--) yield key;
    }
  }

  async function winningStart(keys) {
    const board = await window.settled(window.put('grundy-game', properties));
    const [reached, pressed] = [[], []];
    board.addEventListener('move', ({ detail }) => reached.push(detail.position));
    for (const key of keys) {
      if (press(board.shadowRoot, key)) pressed.push(key);
      await window.settled(board);
      if (reached.length > 0)
        return (await GrundyLab.analyze(game, reached[0])).winner === 'second' ? pressed : undefined;
    }
    return undefined;
  }

  // Picking two things and confirming is a usual move, which chance seldom makes.
  let found = await winningStart(['Tab', 'Space', 'ArrowRight', 'Space', 'Enter']);
  for (let tries = 0; tries < MOST_TRIES && !found; tries++) found = await winningStart(randomKeys());
  return found;
}
