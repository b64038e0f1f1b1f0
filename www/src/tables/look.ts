// How a table's cells look, from its attributes and its values.

import type { Messages } from '../i18n/index.ts';
import { type Colouring, type ColouringName, colouringOf } from './colouring.ts';
import { Highlight } from './highlight.ts';
import type { TableModel } from './model.ts';
import { type Survey, surveyOf } from './survey.ts';

export interface Look {
  survey: Survey;
  colouring: Colouring;
  highlight: Highlight;
  /** The same as long as every known cell looks the same. */
  signature: string;
}

/** Makes a look again only when something that it rests on has changed. */
export function looksOf(
  model: TableModel,
): (t: Messages, color: ColouringName | undefined, expression: string) => Look {
  let look: Look | undefined;
  let lookKey: string | undefined;
  let highlightKey: string | undefined;
  return (t, color, expression) => {
    const forHighlight = JSON.stringify([model.generation, !!model.table, expression]);
    const forLook = JSON.stringify([forHighlight, !!look?.highlight.error, model.known, color, t.language]);
    if (look && forLook === lookKey) return look;
    const highlight =
      look && forHighlight === highlightKey ? look.highlight : new Highlight(model, expression);
    const survey = surveyOf(model);
    const colouring = colouringOf(model, survey, color);
    const signature = JSON.stringify([forHighlight, !!highlight.error, colouring.name, colouring.legend(t)]);
    [lookKey, highlightKey] = [forLook, forHighlight];
    return (look = { survey, colouring, highlight, signature });
  };
}
