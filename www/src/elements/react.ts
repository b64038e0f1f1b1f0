// `grundy-lab/react`: the elements, with their JSX types.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GrundyGame, GrundyTable } from './index.ts';

export * from './index.ts';

type Props<Element extends HTMLElement, Names extends keyof Element> = DetailedHTMLProps<
  HTMLAttributes<Element>,
  Element
> &
  Partial<Pick<Element, Names>>;

type Shared = 'game' | 'rules' | 'theme';
type Game = 'ending' | 'position' | 'moves' | 'undone' | 'best' | 'mode' | 'opponent' | 'starts';
type Showing = 'hint' | 'reveal' | 'panels' | 'panel' | 'playground';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'grundy-game': Props<GrundyGame, Shared | Game | Showing>;
      'grundy-table': Props<GrundyTable, Shared | 'view' | 'highlight' | 'color' | 'controls'> &
        Partial<Record<'from' | 'to' | 'width' | 'budget', string | number>>;
    }
  }
}
