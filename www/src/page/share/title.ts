// What a shared board or table is called, in a link's text, a frame's title or a picture.

import type { Keys } from '../../elements/link.ts';
import { declaredTitle } from '../../engine/game.ts';
import { MESSAGES, type Messages } from '../../i18n/index.ts';
import { gameTitle, positionTitle } from '../../panels/format.ts';
import { withNamedRules } from '../../state/rule-names.ts';
import { figureName } from '../figures/choice.ts';
import type { Page } from '../state.ts';
import type { Preview } from './preview.ts';

const LONGEST_POSITION = 40;

function nameOf(t: Messages, { game, rules }: Keys): string {
  return game ? gameTitle(t, game) : (rules && declaredTitle(rules)) || t.ownRules;
}

export function sharedTitle(page: Page, preview: Preview, keys: Keys): string {
  const { position = '', figure, numbers } = keys;
  const t = MESSAGES[page.language];
  if (figure === 'slots' && numbers) return `mex {${numbers}}`;
  if (keys.view) return `${nameOf(t, keys)}: ${t.tabs.table}`;
  const view = preview.game.liveView(t);
  const name = view ? positionTitle(view) : nameOf(t, keys);
  const named = withNamedRules(position, (each) => declaredTitle(each) ?? 'rules');
  const shown = named.slice(0, LONGEST_POSITION) + (named.length > LONGEST_POSITION ? '…' : '');
  return [`${name}: ${shown}`, figureName(page, figure)].filter(Boolean).join(' · ');
}
