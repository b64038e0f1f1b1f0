// embed.html: one element, set up from the fragment, that tells its parent how tall it is.

import { readFragment, showKeys } from '../elements/link.ts';

const game = document.querySelector('grundy-game')!;

function show(): void {
  const keys = readFragment(location.hash);
  document.documentElement.lang = keys.lang ?? navigator.language;
  game.theme = keys.theme ?? null;
  game.panels = keys.panels ?? null;
  showKeys(game, keys);
}

// A style element would be refused under a strict security policy.
document.body.style.margin = '0';
addEventListener('hashchange', show);
show();
new ResizeObserver(() => {
  parent.postMessage(
    { type: 'grundy-lab:height', height: Math.ceil(game.getBoundingClientRect().height) },
    '*',
  );
}).observe(game);
