// embed.html: one element, set up from the fragment, that tells its parent how tall it is.

import { readFragment, showKeys, showTableKeys } from '../elements/link.ts';

const game = document.querySelector('grundy-game')!;
const table = document.createElement('grundy-table');

function show(): void {
  const keys = readFragment(location.hash);
  document.documentElement.lang = keys.lang ?? navigator.language;
  game.theme = table.theme = keys.theme ?? null;
  if (keys.view === 'lab') {
    showTableKeys(Object.assign(table, { game: keys.game, rules: keys.rules }), keys);
    game.replaceWith(table);
  } else {
    game.panels = keys.panels ?? null;
    showKeys(game, keys);
    table.replaceWith(game);
  }
}

// A style element would be refused under a strict security policy.
document.body.style.margin = '0';
addEventListener('hashchange', show);
show();
new ResizeObserver(() => {
  parent.postMessage(
    { type: 'grundy-lab:height', height: Math.ceil(document.body.getBoundingClientRect().height) },
    '*',
  );
}).observe(document.body);
