// The figures that explain, by the names that `figure` takes.

import type { FigureName } from '../state/presentation.ts';
import { blocksFigure } from './blocks/index.ts';
import type { Figure } from './figure.ts';
import { fillFigure } from './fill/index.ts';
import { graphFigure } from './graph/index.ts';
import { heapFigure } from './heap.ts';
import { optionsFigure } from './options.ts';
import { slotsFigure } from './slots.ts';

export const FIGURES: Partial<Record<FigureName, Figure>> = {
  blocks: blocksFigure,
  slots: slotsFigure,
  fill: fillFigure,
  options: optionsFigure,
  heap: heapFigure,
  graph: graphFigure,
};
