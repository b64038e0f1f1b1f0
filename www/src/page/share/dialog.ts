// The Share dialog: one format at a time, with a preview.

import { html, nothing, type TemplateResult } from 'lit';
import { isDark } from '../../elements/base.ts';
import { type Keys, keysOf, linkableKeys, writeFragment } from '../../elements/link.ts';
import { declaredTitle } from '../../engine/game.ts';
import { isEngineLoaded } from '../../engine/load.ts';
import { MESSAGES } from '../../i18n/index.ts';
import type { PageMessages } from '../../i18n/page/index.ts';
import { button, segmented } from '../../panels/controls.ts';
import { gameTitle, positionTitle } from '../../panels/format.ts';
import type { Controls } from '../../state/presentation.ts';
import { withNamedRules } from '../../state/rule-names.ts';
import type { View } from '../../state/view.ts';
import { figureName } from '../figures/choice.ts';
import { labelsToggle } from '../figures/views.ts';
import { savePosition } from '../files.ts';
import type { Page } from '../state.ts';
import { download } from '../../elements/download.ts';
import { playgroundWarning } from './address-fields.ts';
import { published } from './addresses.ts';
import { chosenPanels, controlsChoice, figureChoice, panelChoices, stepChoice } from './choices.ts';
import { downloadOffline } from './downloads.ts';
import { picture, tracedFigure } from './picture.ts';
import { Preview } from './preview.ts';
import { questionKeys, questionNote, questionPreview } from './question.ts';
import { FULL_SCRIPT, smallestScript } from './scripts.ts';
import { setup } from './setup.ts';
import { type Sharing, SNIPPETS } from './snippets.ts';
import { asPng, dataUrl, type Picture } from './standalone-svg.ts';
import { copyable, judgeInputs, valuesTable } from './texts.ts';

/** From the build: the text of the Hugo shortcode. */
declare const HUGO_SHORTCODE: string;

type Format = keyof PageMessages['formats'];

const LONGEST_TITLE = 40;

const options = { format: 'link' as Format };

/** What lasts until the dialog closes. A picture is kept, since typing an address redraws the dialog. */
const open: {
  preview?: Preview;
  drawn?: { view: View; signature: string; picture: Picture; url: string };
  /** Once the address's field is in sight it stays, so that it does not fold away under the typing. */
  lacksAddress?: boolean;
} = {};

export function endSharing(): void {
  open.preview = open.drawn = open.lacksAddress = undefined;
}

const isEmbed = (format = options.format): format is 'tag' | 'iframe' | 'hugo' =>
  ['tag', 'iframe', 'hugo'].includes(format);

function titleOf(
  page: Page,
  { view: isTable, game = '', rules, position = '', figure, numbers }: Keys,
): string {
  const t = MESSAGES[page.language];
  if (figure === 'slots' && numbers) return `mex {${numbers}}`;
  const view = isTable ? undefined : open.preview!.game.liveView(t);
  const name = view
    ? positionTitle(view)
    : game
      ? gameTitle(t, game)
      : (rules && declaredTitle(rules)) || t.ownRules;
  if (isTable) return `${name}: ${t.tabs.table}`;
  const named = withNamedRules(position, (each) => declaredTitle(each) ?? 'rules');
  const shown = named.slice(0, LONGEST_TITLE) + (named.length > LONGEST_TITLE ? '…' : '');
  return [`${name}: ${shown}`, figureName(page, figure)].filter(Boolean).join(' · ');
}

function sharingOf(page: Page, keys: Keys): Sharing {
  return {
    keys,
    linkKeys: page.lessons.keys,
    look: page.look,
    title: (!isEmbed() && page.lessons.current?.title) || titleOf(page, keys),
    height: open.preview!.frameHeight,
    panels: panelsFor(keys),
    script: smallestScript(keys),
  };
}

const panelsFor = ({ view, figure, ask }: Keys = {}) => (view || figure || ask ? 'rule' : chosenPanels());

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
  open.lacksAddress ||= !!playgroundWarning(page);
  return html`${copyable(page, SNIPPETS[format](sharing), more)} ${questionNote(page, keys)}
  ${isEmbed() && !keys.view && !keys.figure && !keys.ask ? panelChoices(page) : nothing}
  ${setup(page, format, sharing, open.lacksAddress)}`;
}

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

/** A figure's image is traced from its preview, so the two cannot differ. */
function liveOffer(page: Page, preview: Preview, keys: Keys): Offer {
  const { format } = options;
  // The preview may now be paged or zoomed.
  open.drawn = undefined;
  if (format === 'image')
    return { controls: image(page, () => tracedFigure(preview.embed, titleOf(page, keys))) };
  return { controls: snippet(page, format as keyof typeof SNIPPETS, keys), keys };
}

function boardOffer(page: Page, preview: Preview): Offer {
  const [{ t }, { format }, { game }] = [page, options, preview];
  const view = game.liveView(MESSAGES[page.language]);
  if (!view) return { controls: html`<p>${t.nothingToShare}</p>` };
  const linkable = linkableKeys(game);
  const keys = linkable && preview.withControls(linkable);
  if (keys && preview.ask && isEmbed(format)) {
    const question = questionKeys(game, view, preview.ask);
    if (!question) return { controls: html`<p>${view.t.notFinished}</p>`, still: html`` };
    return {
      controls: snippet(page, format, question),
      still: questionPreview(page, question),
      keys: question,
    };
  }
  const isLive = isEmbed() || (!!game.figure && (format in SNIPPETS || format === 'image'));
  if (isLive && keys) return liveOffer(page, preview, keys);
  // A position that is too long for a preview has its figure on the page.
  if (isLive && format === 'image')
    return { controls: image(page, () => tracedFigure(game, positionTitle(view))), still: html`` };
  const drawn = drawnFrom(page, view);
  const still = html`<img src=${drawn.url} width=${drawn.picture.width} alt=${t.preview} />`;
  if (format === 'image') return { controls: image(page, () => drawn.picture), still };
  if (format === 'judge') return { controls: judgeInputs(page, view), still };
  if (format === 'table') return { controls: valuesTable(page, view), still };
  const tooLong = html`<p>${t.tooLongForLink}</p>
    <div class="actions">
      ${game === page.game ? button(t.savePosition, () => savePosition(page)) : nothing}
      ${button(t.downloadOffline, () => downloadOffline(page, keysOf(game)))}
    </div>`;
  return { controls: keys ? snippet(page, format, keys) : tooLong, still };
}

/** A link opens the lab, which always has its controls. */
const tableOffer = (page: Page, preview: Preview): Offer =>
  liveOffer(
    page,
    preview,
    isEmbed() ? preview.withControls(preview.tableKeys) : { ...preview.tableKeys, controls: undefined },
  );

/** The preview's controls. An image has no buttons, and that of a board no fields or free places either. */
function controlsShown({ view }: Page, { controls, game }: Preview): Controls {
  const isBoard = view !== 'lab' && game.figure === 'board';
  if (options.format === 'image') return controls === 'none' || isBoard ? 'none' : 'direct';
  return view === 'lab' && !isEmbed() ? 'all' : controls;
}

function choices(page: Page, preview: Preview): unknown {
  const { format } = options;
  if (page.view === 'lab')
    return isEmbed() ? html`<div class="what">${controlsChoice(page, preview)}</div>` : nothing;
  if (format === 'table' || format === 'judge' || page.isTooLongForLink) return nothing;
  const shown = figureChoice(page, preview, isEmbed());
  if (preview.ask && isEmbed()) return html`<div class="what">${shown}</div>`;
  const isFigure = !!preview.game.figure;
  const hasControls = format !== 'image' && (isEmbed() || isFigure || preview.controls !== 'all');
  return html`<div class="what">
    ${shown}${hasControls ? controlsChoice(page, preview) : nothing}
    ${isFigure && controlsShown(page, preview) !== 'all' ? stepChoice(page, preview) : nothing}
    ${labelsToggle(page, preview.game, () => preview.edit())}
  </div>`;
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
  // A table has its own menu of texts.
  const offered = Object.entries(t.formats).filter(
    ([format]) => !isTable || format in SNIPPETS || format === 'image',
  );
  const formats = Object.fromEntries(offered) as typeof t.formats;
  if (!(options.format in formats)) options.format = 'link';
  const preview = previewOf(page);
  const { controls, still, keys } = (isTable ? tableOffer : boardOffer)(page, preview);
  const probe = keys && options.format === 'iframe' ? preview.probe(keys, panelsFor(keys)) : nothing;
  const isBare = !still && (isTable ? controlsShown(page, preview) !== 'all' : !!preview.game.figure);
  const choose = (format: Format) => {
    options.format = format;
    page.tell(undefined);
  };
  return html`<div class="sharing">
    ${segmented(t.format, formats, options.format, choose)}
    <div class="ways">
      <p class="note">${t.formatNotes[options.format]}</p>
      ${choices(page, preview)} ${controls}
    </div>
    <section class="preview ${isBare ? 'bare' : ''}" tabindex="0" aria-label=${t.preview}>
      ${preview.render(panelsFor({ figure: preview.game.figure }), !still, controlsShown(page, preview))}${still}${probe}
    </section>
  </div>`;
}
