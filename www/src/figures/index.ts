// The figures that explain, by the names that `figure` takes.

import type { FigureName } from '../state/presentation.ts';
import type { Figure } from './figure.ts';

export const FIGURES: Partial<Record<FigureName, Figure>> = {};
