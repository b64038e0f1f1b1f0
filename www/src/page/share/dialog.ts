// The Share dialog: one format at a time, with a preview.

import { html, nothing, type TemplateResult } from 'lit';
import { isDark } from '../../elements/base.ts';
import { type Keys, keysOf, linkableKeys, writeFragment } from '../../elements/link.ts';
import { callEngine, isEngineLoaded } from '../../engine/load.ts';
import { MESSAGES } from '../../i18n/index.ts';
import type { PageMessages } from '../../i18n/page/index.ts';
import { button, segmented, selectAll } from '../../panels/controls.ts';
import { gameTitle, positionTitle } from '../../panels/format.ts';
import type { View } from '../../state/view.ts';
import { copy } from '../clipboard.ts';
import { savePosition } from '../files.ts';
import type { Page } from '../state.ts';
import { download } from '../../elements/download.ts';
import { addressField, caution, playgroundWarning, reachWarning } from './address-fields.ts';
import { isPath, published } from './addresses.ts';
import { downloadOffline } from './downloads.ts';
import { markdownTable } from './markdown-table.ts';
import { picture } from './picture.ts';
import { Preview } from './preview.ts';
import { FULL_SCRIPT, smallestScript } from './scripts.ts';
import { type Sharing, SNIPPETS } from './snippets.ts';
import { asPng, dataUrl, type Picture } from './standalone-svg.ts';

/** From the build: the text of the Hugo shortcode. */
declare const HUGO_SHORTCODE: string;

type Format = keyof PageMessages['formats'];

const LONGEST_TITLE = 40;
const LONGEST_SHOWN = 40_000;

const options = {
  format: 'link' as Format,
  panels: new Set(['rule']),
};

/** What lasts until the dialog closes. A picture is kept, since typing an address redraws the dialog. */
const open: { preview?: Preview; drawn?: { view: View; signature: string; picture: Picture; url: string } } =
  {};

export function endSharing(): void {
  open.preview = open.drawn = undefined;
}

const isEmbed = (format = options.format): format is 'tag' | 'iframe' | 'hugo' =>
  ['tag', 'iframe', 'hugo'].includes(format);

const chosenPanels = () => [...options.panels].join(' ');

function sharingOf(page: Page, keys: Keys): Sharing {
  const { game = '', position = '' } = keys;
  const t = MESSAGES[page.language];
  const view = keys.view ? undefined : open.preview!.game.liveView(t);
  const name = view ? positionTitle(view) : game ? gameTitle(t, game) : t.ownRules;
  const shown = keys.view
    ? t.tabs.table
    : position.slice(0, LONGEST_TITLE) + (position.length > LONGEST_TITLE ? '…' : '');
  const title = (!isEmbed() && page.lessons.current?.title) || `${name}: ${shown}`;
  const panels = keys.view ? 'rule' : chosenPanels();
  return {
    keys,
    linkKeys: page.lessons.keys,
    look: page.look,
    title,
    height: open.preview!.frameHeight,
    panels,
    script: smallestScript(keys),
  };
}

function scriptField(page: Page, address: string): TemplateResult {
  const warning = address.includes(':') ? reachWarning(page, address) : undefined;
  return html`${addressField(page, 'script')}${caution(warning)}
    <p class="note">${page.t.scriptUnderPath}</p>`;
}

/** A tag works without a playground, and may name one by a path on its own site. */
function playgroundField(page: Page, isForTag: boolean): TemplateResult {
  const typed = published.typed.playground.trim();
  const needsNoWarning = isForTag && (!typed || isPath(typed));
  const isLeftOut = isForTag && published.isUnderstood && !published.playgroundInPost;
  const warning = isLeftOut ? page.t.noLinkInPost : playgroundWarning(page);
  return html`${addressField(page, 'playground')}${needsNoWarning ? nothing : caution(warning)}`;
}

function panelChoices(page: Page): TemplateResult {
  const names = { ...page.t.panelNames, ...MESSAGES[page.language].tabs };
  const toggle = (panel: string) => () => {
    if (!options.panels.delete(panel)) options.panels.add(panel);
    page.redraw();
  };
  const box = ([panel, name]: [string, string]) =>
    html`<label
      ><input type="checkbox" .checked=${options.panels.has(panel)} @change=${toggle(panel)} />${name}</label
    >`;
  return html`<fieldset>
    <legend><small>${page.t.panels}</small></legend>
    ${Object.entries(names).map(box)}
  </fieldset>`;
}

function copyable(page: Page, text: string, more: unknown = nothing): TemplateResult {
  return html`<textarea
      readonly
      aria-label=${page.t.snippet}
      .value=${text.length > LONGEST_SHOWN ? `${text.slice(0, 500)}…` : text}
      @focus=${selectAll}
    ></textarea>
    <div class="actions">${button(page.t.copy, () => copy(page, text), { kind: 'confirm' })}${more}</div>`;
}

function snippet(page: Page, format: keyof typeof SNIPPETS, keys: Keys): TemplateResult {
  const { t } = page;
  const sharing = sharingOf(page, keys);
  const address = published.script(sharing.script);
  const file = format === 'hugo' || address.includes(sharing.script) ? sharing.script : FULL_SCRIPT;
  // An offline copy has no files beside it.
  const script =
    location.protocol === 'file:' ? nothing : html`<a class="button" href=${file} download>${file}</a>`;
  const more = {
    link: button(t.downloadOffline, () => downloadOffline(page, keys)),
    tag: script,
    hugo: html`${script}${button('grundy.html', () => download('grundy.html', HUGO_SHORTCODE, 'text/html'))}`,
  }[format as string];
  const isForTag = format === 'tag' || format === 'hugo';
  return html`${copyable(page, SNIPPETS[format](sharing), more)}
  ${isForTag && keys.view ? nothing : playgroundField(page, isForTag)}
  ${format === 'tag' ? scriptField(page, address) : nothing}
  ${isEmbed() && !keys.view ? panelChoices(page) : nothing}`;
}

function image(page: Page, drawn: Picture): TemplateResult {
  const savePng = () => void asPng(drawn).then((png) => download('grundy-lab.png', png, 'image/png'));
  return html`<div class="actions">
    ${button(page.t.download('PNG'), savePng, { kind: 'confirm' })}
    ${button(page.t.download('SVG'), () => download('grundy-lab.svg', drawn.svg, 'image/svg+xml'))}
  </div>`;
}

function judgeInputs(page: Page, { state, facts }: View): unknown {
  const formats = callEngine((engine) => engine.judgeFormats()).map(({ name, game }, index) => ({
    name,
    game,
    index,
  }));
  const own = formats.filter(({ game }) => game === facts.game);
  const isPlainPiles = !facts.isSum && facts.width === 1 && facts.controls.take;
  if (own.length === 0 ? !isPlainPiles : facts.ending === 'misere')
    return html`<p>${page.t.noJudgeFormat}</p>`;
  // Any other game of piles is written as most contests would: the cases, the count, the piles.
  const offered = own.length > 0 ? own : [{ ...formats.at(-1)!, name: page.t.countThenPiles }];
  return offered.map(({ name, index }) => {
    const text = state.ask((board) => board.judgeInput(index));
    const save = button(page.t.download('input.txt'), () => download('input.txt', text));
    return html`<b>${name}</b>${copyable(page, text, save)}`;
  });
}

function table(page: Page, view: View): TemplateResult {
  const { t, state, facts, answer } = view;
  const isHidden = facts.isSolved && facts.hasValues && !answer.showsValues;
  const show = button(t.showIt, () => state.reveal.show('move'), { icon: 'eye' });
  return html`${copyable(page, markdownTable(view), isHidden ? show : nothing)}
  ${isHidden ? html`<p class="note">${page.t.valuesHidden}</p>` : nothing}`;
}

function drawnFrom(page: Page, view: View): { picture: Picture; url: string } {
  const { state, facts } = view;
  const dark = isDark(page.theme);
  const { revision, marked, search } = state;
  const signature = JSON.stringify([revision, marked, facts.isSolved, !search.progress, page.language, dark]);
  if (open.drawn?.view.state !== state || open.drawn.signature !== signature) {
    const drawn = picture(view, dark);
    open.drawn = { view, signature, picture: drawn, url: dataUrl(drawn) };
  }
  return open.drawn;
}

interface Offer {
  controls: unknown;
  /** What stands in the preview's place. Without it, the live embed does. */
  still?: unknown;
  /** What is measured for an iframe's height. */
  keys?: Keys;
}

function boardOffer(page: Page, preview: Preview): Offer {
  const [{ t }, { format }, { game }] = [page, options, preview];
  const view = game.liveView(MESSAGES[page.language]);
  if (!view) return { controls: html`<p>${t.nothingToShare}</p>` };
  const keys = linkableKeys(game);
  if (isEmbed(format) && keys) {
    // The preview may now be paged or zoomed.
    open.drawn = undefined;
    return { controls: snippet(page, format, keys), keys };
  }
  const drawn = drawnFrom(page, view);
  const still = html`<img src=${drawn.url} width=${drawn.picture.width} alt=${t.preview} />`;
  if (format === 'image') return { controls: image(page, drawn.picture), still };
  if (format === 'judge') return { controls: judgeInputs(page, view), still };
  if (format === 'table') return { controls: table(page, view), still };
  const tooLong = html`<p>${t.tooLongForLink}</p>
    <div class="actions">
      ${game === page.game ? button(t.savePosition, () => savePosition(page)) : nothing}
      ${button(t.downloadOffline, () => downloadOffline(page, keysOf(game)))}
    </div>`;
  return { controls: keys ? snippet(page, format, keys) : tooLong, still };
}

function tableOffer(page: Page, { tableKeys: keys }: Preview): Offer {
  return { controls: snippet(page, options.format as keyof typeof SNIPPETS, keys), keys };
}

function previewOf(page: Page): Preview {
  const keys = page.view === 'lab' ? { view: 'lab', ...page.lab.keys } : (page.boardKeys() ?? {});
  if (open.preview?.origin !== writeFragment(keys)) open.preview = new Preview(page, keys);
  return open.preview;
}

export function shareDialog(page: Page): TemplateResult {
  const { t } = page;
  const isTable = page.view === 'lab';
  if (!isEngineLoaded() || page.boards.isLoading) {
    const failure = isTable ? page.lab.error : page.game.error;
    const words = MESSAGES[page.language];
    return html`<p role="status">${failure ? words.error(failure) : words.loading}</p>`;
  }
  // A search that has run out of its budget leaves a board that can be shared.
  if (isTable ? page.lab.error : !page.game.liveView(MESSAGES[page.language]))
    return html`<p>${t.nothingToShare}</p>`;
  // A table has its own menu of images and texts.
  const offered = Object.entries(t.formats).filter(([format]) => !isTable || format in SNIPPETS);
  const formats = Object.fromEntries(offered) as typeof t.formats;
  if (!(options.format in formats)) options.format = 'link';
  const preview = previewOf(page);
  const { controls, still, keys } = (isTable ? tableOffer : boardOffer)(page, preview);
  const probe = keys && options.format === 'iframe' ? preview.probe(keys, chosenPanels()) : nothing;
  const choose = (format: Format) => {
    options.format = format;
    page.tell(undefined);
  };
  return html`<div class="sharing">
    ${segmented(t.format, formats, options.format, choose)}
    <div class="ways">
      <p class="note">${t.formatNotes[options.format]}</p>
      ${controls}
    </div>
    <section class="preview" tabindex="0" aria-label=${t.preview}>
      ${preview.render(chosenPanels(), !still)}${still}${probe}
    </section>
  </div>`;
}
