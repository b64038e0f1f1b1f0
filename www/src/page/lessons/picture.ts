// What a slide shows, as a picture that nothing changes.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { showKeys } from '../../elements/link.ts';
import { putQuiz } from '../../quiz/keys.ts';
import type { Page } from '../state.ts';
import { type Slide, subjectOf } from './lesson.ts';
import { isPattern, tableElement } from './slide-table.ts';

function stillElement({ board, table, question }: Slide): HTMLElement {
  // A pattern is pictured by the values that follow it.
  if (table)
    return tableElement({ ...table, ...(isPattern(table) && { show: undefined }), controls: 'none' });
  if (question) {
    const quiz = document.createElement('grundy-quiz');
    putQuiz(quiz, { ...question, controls: 'none' });
    return quiz;
  }
  const game = document.createElement('grundy-game');
  // The computer would otherwise move in the picture.
  showKeys(game, { ...board, figure: board!.figure || 'board', controls: 'none', opponent: 'human' });
  return game;
}

export function stillOf({ language }: Page, slide: Slide): unknown {
  const { board, table, question } = slide;
  if (!subjectOf(slide)) return nothing;
  const shown = JSON.stringify([board, table, question, language]);
  return html`${guard([shown], () => Object.assign(stillElement(slide), { lang: language }))}`;
}
