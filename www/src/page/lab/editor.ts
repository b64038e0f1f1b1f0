// The rules' editor: a transparent field over a highlighted copy of its text.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { download } from '../../elements/download.ts';
import { textsOf } from '../../i18n/games.ts';
import { MESSAGES } from '../../i18n/index.ts';
import { RULE_EXAMPLES, RULE_FUNCTIONS } from '../../i18n/page/rule-examples.ts';
import { button, menu, valueOf } from '../../panels/controls.ts';
import { errorNote } from '../../panels/error-note.ts';
import { noteSelection, replacedAll } from '../fields.ts';
import type { Page } from '../state.ts';
import { NAMED, presetsIn } from './presets.ts';

const TOKENS =
  /(?<remark>#.*|"[^"]*")|(?<keyword>->|@\w+|\b(?:let|for|in|if|and|or|not|sum)\b)|(?<digits>\b\d\w*)|(?<call>[\p{L}_]\w*(?=\())|[\p{L}\w]+|\s+|./gu;
/** Longer rules are shown plain, to keep typing quick. */
const LONGEST_HIGHLIGHTED = 6000;

function highlighted(rules: string, line?: number, column = 0): unknown {
  if (rules.length > LONGEST_HIGHLIGHTED) return `${rules}\n`;
  return rules.split('\n').map((text, index) => {
    const spans = [...`${text} `.matchAll(TOKENS)].map(({ 0: token, index: at, groups }) => {
      const kind = Object.keys(groups!).find((name) => groups![name]) ?? '';
      const isWrong = index + 1 === line && at < column && column <= at + token.length;
      return html`<span class="${kind} ${isWrong ? 'wrong' : ''}">${token}</span>`;
    });
    return [spans, '\n'];
  });
}

function offerRules(page: Page, game: string): TemplateResult {
  const { t } = page;
  return html`<div class="choices">
    <p role="status">${t.isGameName}</p>
    ${button(t.writeOutRules, () => page.showLab({ ...page.lab.keys, game, rules: undefined }))}
  </div>`;
}

/** For rules that fail on the smallest parts. */
function advice({ t, lab }: Page): unknown {
  const code = lab.failure?.code;
  if (code === 'undefined_at' || code === 'division_by_zero')
    return html`<p class="note">${t.guardAdvice}</p>`;
  return code === 'no_such_entry' ? html`<p class="note">${t.listGuardAdvice}</p>` : nothing;
}

function reference({ t, lab }: Page): TemplateResult {
  const entry = ([name, meaning]: [string, string]) =>
    html`<dt><code>${RULE_EXAMPLES[name as keyof typeof RULE_EXAMPLES]}</code></dt>
      <dd>${meaning}</dd>`;
  return html`<details>
    <summary>${t.language}</summary>
    <dl class="keys">${Object.entries(t.languageNotes).map(entry)}</dl>
    <p class="note functions">${t.functionsNote(RULE_FUNCTIONS)}</p>
    ${button(t.download('game.rules'), () => download('game.rules', lab.rules), { disabled: !!lab.builtIn })}
  </details>`;
}

export function editor(page: Page): TemplateResult {
  const { t, lab, language } = page;
  const words = MESSAGES[language];
  const titleOf = (game: string) => textsOf(game)?.title[language] ?? game;
  const named = NAMED.map((name) => [name, titleOf(name)]);
  const presets = [...presetsIn(language), ...named];
  const choose = (key: string) => page.showLab(NAMED.includes(key) ? { game: key } : { rules: key });
  const play = () => page.showGame(page.boards.withPositionKept(lab.gameToPlay(page.game.game)));
  const onInput = (event: InputEvent) =>
    lab.edit(valueOf(event), {
      replacesAll: replacedAll(event),
      isTyped: /^insert(Composition)?Text$/.test(event.inputType),
    });
  const placeholder = lab.builtIn ? t.builtInRules(titleOf(lab.builtIn)) : nothing;
  const { typedName } = lab;
  const isBlank = lab.rules.trim() === '';
  // An empty editor is no mistake, and its error says how to begin.
  const fault =
    lab.error &&
    (isBlank ? html`<p class="note">${words.error(lab.error)}</p>` : errorNote(words, lab.error));
  const wrong = typedName ? undefined : (lab.error ?? lab.failure ?? lab.warnings[0]);
  return html`<section class="card source">
    <div class="actions">
      <h2><label for="rules">${t.rules}</label></h2>
      <span class="spring"></span>${menu(t.presets, presets, choose, 'quiet')}
      ${button(t.openOnBoard, play, { kind: 'confirm', disabled: !!lab.error })}
    </div>
    <div class="editor">
      <pre aria-hidden="true">${highlighted(lab.rules, wrong?.line, wrong?.column)}</pre>
      <textarea
        id="rules"
        spellcheck="false"
        autocapitalize="off"
        aria-invalid=${!!lab.error && !isBlank}
        placeholder=${placeholder}
        .value=${live(lab.rules)}
        @beforeinput=${noteSelection}
        @input=${onInput}
      ></textarea>
    </div>
    ${typedName ? offerRules(page, typedName) : fault}
    ${lab.warnings.map((warning) => html`<p class="note">⚠ ${words.error(warning)}</p>`)} ${advice(page)}
    ${reference(page)}
  </section>`;
}
