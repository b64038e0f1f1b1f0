// The gallery: every game as a card, under the headings of a course.

import { html, nothing, type TemplateResult } from 'lit';
import { GROUPED, GROUPS } from '../../i18n/game-groups.ts';
import { button } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import { gameCard, ownCards } from './cards.ts';

export function galleryView(page: Page): TemplateResult {
  const { t, language } = page;
  const section = ({ group, games }: (typeof GROUPED)[number]) =>
    html`<section .style=${`--cards:${games.length}`}>
      <h3>${GROUPS[group][language]}</h3>
      <ul>
        ${games.map((game) => gameCard(page, game))}${group === 'own' ? ownCards(page) : nothing}
      </ul>
    </section>`;
  const noteCard = ({ target }: Event) => {
    page.gallery.lastChosen = (target as Element).closest('li')?.dataset.picture;
  };
  return html`<div class="gallery">
    <header>
      <h2 tabindex="-1">${t.allGames}</h2>
      ${button(t.backToBoard, () => page.showView('play'), { kind: 'quiet', icon: 'left' })}
    </header>
    <div class="groups" @click=${{ handleEvent: noteCard, capture: true }}>${GROUPED.map(section)}</div>
  </div>`;
}

let wasOpen = false;

/** Called after each drawing. What opened or closed the gallery is gone, and the focus must not go with it. */
export function followFocus({ view, gallery }: Page): void {
  if (wasOpen === (view === 'games')) return;
  wasOpen = !wasOpen;
  // Someone who looks through the games one by one goes on from the last.
  const card = document.querySelector<HTMLElement>(`[data-picture="${gallery.lastChosen}"] a`);
  (card ?? document.querySelector<HTMLElement>('.gallery h2, .all-games'))?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: 'center' });
}
