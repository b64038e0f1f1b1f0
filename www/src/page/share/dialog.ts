// The Share dialog: one format at a time, with a preview.

import { html, nothing, type TemplateResult } from 'lit';
import { writeFragment } from '../../elements/link.ts';
import { isEngineLoaded } from '../../engine/load.ts';
import { MESSAGES } from '../../i18n/index.ts';
import type { PageMessages } from '../../i18n/page/index.ts';
import { segmented } from '../../panels/controls.ts';
import type { Page } from '../state.ts';
import { choices, controlsShown } from './choices.ts';
import { boardOffer, tableOffer } from './offers.ts';
import { Preview } from './preview.ts';
import { chosen, type Format, hasLivePreview, opened, panelsFor } from './state.ts';

function previewOf(page: Page): Preview {
  const keys = page.view === 'lab' ? { view: 'lab', ...page.lab.keys } : (page.boardKeys() ?? {});
  if (opened.preview?.origin !== writeFragment(keys)) opened.preview = new Preview(page, keys);
  return opened.preview;
}

/** What stands in the dialog while there is nothing to share. */
function obstacle(page: Page): TemplateResult | undefined {
  const isTable = page.view === 'lab';
  if (!isEngineLoaded() || page.boards.isLoading) {
    const failure = isTable ? page.lab.error : page.game.error;
    const words = MESSAGES[page.language];
    return html`<p role="status">${failure ? words.error(failure) : words.loading}</p>`;
  }
  // A search that has run out of its budget leaves a board that can be shared.
  const hasMistake = isTable ? !!page.lab.error : !page.liveView;
  return hasMistake ? html`<p>${page.t.nothingToShare}</p>` : undefined;
}

/** A table has its own menu of texts. */
function formatsOn({ t, view }: Page): PageMessages['formats'] {
  const offered = Object.entries(t.formats).filter(
    ([format]) => view !== 'lab' || hasLivePreview(format as Format),
  );
  return Object.fromEntries(offered) as PageMessages['formats'];
}

function ways(page: Page): TemplateResult {
  const { t } = page;
  const isTable = page.view === 'lab';
  const formats = formatsOn(page);
  if (!(chosen.format in formats)) chosen.format = 'link';
  const preview = previewOf(page);
  const { controls, still, keys } = (isTable ? tableOffer : boardOffer)(page, preview);
  const probe = keys && chosen.format === 'iframe' ? preview.probe(keys, panelsFor(keys)) : nothing;
  const shownControls = controlsShown(page, preview);
  const isBare = !still && (isTable ? shownControls !== 'all' : !!preview.game.figure);
  const choose = (format: Format) => {
    chosen.format = format;
    page.tell(undefined);
  };
  return html`<div class="sharing">
    ${segmented(t.format, formats, chosen.format, choose)}
    <div class="ways">
      <p class="note">${t.formatNotes[chosen.format]}</p>
      ${choices(page, preview)} ${controls}
    </div>
    <section class="preview ${isBare ? 'bare' : ''}" tabindex="0" aria-label=${t.preview}>
      ${preview.render(panelsFor({ figure: preview.game.figure }), !still, shownControls)}${still}${probe}
    </section>
  </div>`;
}

export const shareDialog = (page: Page): TemplateResult => obstacle(page) ?? ways(page);
