// What the chosen format offers for a board, a question or a table, and what is shown beside it.

import { html, nothing, type TemplateResult } from 'lit';
import { isDark } from '../../elements/base.ts';
import { download } from '../../elements/download.ts';
import { type Keys, keysOf, linkableKeys } from '../../elements/link.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { button } from '../../panels/controls.ts';
import { positionTitle } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { savePosition } from '../position-file.ts';
import type { Page } from '../state.ts';
import { downloadOffline } from './offline.ts';
import { picture, tracedFigure } from './picture.ts';
import type { Preview } from './preview.ts';
import { questionPreview, sharedQuestion } from './question.ts';
import { snippetView } from './snippet-view.ts';
import { SNIPPETS } from './snippets.ts';
import { asPng, dataUrl, type Picture } from './standalone-svg.ts';
import { chosen, hasLivePreview, isEmbed, opened } from './state.ts';
import { judgeTests, valuesTable } from './texts.ts';
import { sharedTitle } from './title.ts';

function image(page: Page, draw: () => Picture): TemplateResult {
  const savePng = () => void asPng(draw()).then((png) => download('grundy-lab.png', png, 'image/png'));
  return html`<div class="actions">
    ${button(page.t.download('PNG'), savePng, { kind: 'confirm' })}
    ${button(page.t.download('SVG'), () => download('grundy-lab.svg', draw().svg, 'image/svg+xml'))}
  </div>`;
}

function drawnFrom(page: Page, view: View): { picture: Picture; url: string } {
  const { state, facts } = view;
  const dark = isDark(page.theme);
  const { revision, marked, search } = state;
  const signature = JSON.stringify([revision, marked, facts.isSolved, !search.progress, page.language, dark]);
  if (opened.drawn?.view.state !== state || opened.drawn.signature !== signature) {
    const drawn = picture(view, dark);
    opened.drawn = { view, signature, picture: drawn, url: dataUrl(drawn) };
  }
  return opened.drawn;
}

interface Offer {
  controls: unknown;
  /** What stands in the preview's place. Without it, the live embed does. */
  still?: unknown;
  /** What is measured for an iframe's height. */
  keys?: Keys;
}

/** A figure's image is traced from its preview, so the two cannot differ. */
function liveOffer(page: Page, preview: Preview, keys: Keys): Offer {
  const { format } = chosen;
  // The preview may now be paged or zoomed.
  opened.drawn = undefined;
  if (format === 'image')
    return { controls: image(page, () => tracedFigure(preview.embed, sharedTitle(page, preview, keys))) };
  return { controls: snippetView(page, preview, format as keyof typeof SNIPPETS, keys), keys };
}

function questionOffer(page: Page, preview: Preview, view: View, format: keyof typeof SNIPPETS): Offer {
  const keys = sharedQuestion(preview.game, view, preview.ask!);
  if (!keys) return { controls: html`<p>${view.t.notFinished}</p>`, still: html`` };
  return { controls: snippetView(page, preview, format, keys), still: questionPreview(page, keys), keys };
}

function tooLong(page: Page, { game }: Preview): TemplateResult {
  const { t } = page;
  return html`<p>${t.tooLongForLink}</p>
    <div class="actions">
      ${game === page.game ? button(t.savePosition, () => savePosition(page)) : nothing}
      ${button(t.downloadOffline, () => downloadOffline(page, keysOf(game)))}
    </div>`;
}

/** Beside a picture of the board. `keys` are absent if it is too long for a link. */
function picturedOffer(page: Page, preview: Preview, view: View, keys: Keys | undefined): Offer {
  const { format } = chosen;
  const drawn = drawnFrom(page, view);
  const still = html`<img src=${drawn.url} width=${drawn.picture.width} alt=${page.t.preview} />`;
  if (format === 'image') return { controls: image(page, () => drawn.picture), still };
  if (format === 'judge') return { controls: judgeTests(page, view), still };
  if (format === 'table') return { controls: valuesTable(page, view), still };
  return { controls: keys ? snippetView(page, preview, format, keys) : tooLong(page, preview), still };
}

export function boardOffer(page: Page, preview: Preview): Offer {
  const { format } = chosen;
  const { game } = preview;
  const view = game.liveView(MESSAGES[page.language]);
  if (!view) return { controls: html`<p>${page.t.nothingToShare}</p>` };
  const linkable = linkableKeys(game);
  const keys = linkable && preview.withControls(linkable);
  if (keys && preview.ask && isEmbed(format)) return questionOffer(page, preview, view, format);
  const isLive = isEmbed() || (!!game.figure && hasLivePreview(format));
  if (isLive && keys) return liveOffer(page, preview, keys);
  // A position that is too long for a preview has its figure on the page.
  if (isLive && format === 'image')
    return { controls: image(page, () => tracedFigure(game, positionTitle(view))), still: html`` };
  return picturedOffer(page, preview, view, keys);
}

/** A link opens the lab, which always has its controls. */
export function tableOffer(page: Page, preview: Preview): Offer {
  const { tableKeys } = preview;
  const keys = isEmbed() ? preview.withControls(tableKeys) : { ...tableKeys, controls: undefined };
  return liveOffer(page, preview, keys);
}
