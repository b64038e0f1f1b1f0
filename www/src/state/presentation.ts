// What an author has asked a figure to show. Each attribute is kept as written, so that a mistake can be quoted.

import { trimmed } from '../text.ts';

/** Each attribute's values. An empty attribute means the default. */
export const PRESENTATION_CHOICES = {
  figure: ['board', 'why', 'mex', 'table', 'graph', 'blocks', 'slots', 'fill', 'options', 'heap'],
  controls: ['all', 'direct', 'none'],
  labels: ['values', 'outcomes'],
} as const;

type Chosen = keyof typeof PRESENTATION_CHOICES;
type Choice<Name extends Chosen> = (typeof PRESENTATION_CHOICES)[Name][number];
export type FigureName = Choice<'figure'>;
export type Controls = Choice<'controls'>;
export type Labels = Choice<'labels'>;
export type PresentationKey = Chosen | 'step' | 'numbers' | 'to' | 'reveal';

export class Presentation {
  readonly written: Record<PresentationKey, string> = {
    figure: '',
    controls: '',
    labels: '',
    step: '',
    numbers: '',
    to: '',
    // Only a value that is not known. A known one is a setting.
    reveal: '',
  };

  /** Whether the playground is presenting it. */
  isProjected = false;

  /** Says whether that changed anything. */
  set(key: PresentationKey, value: unknown): boolean {
    const text = trimmed(value);
    const before = this.written[key];
    this.written[key] = key === 'numbers' ? text : text.toLowerCase();
    return this.written[key] !== before;
  }

  #chosen<Name extends Chosen>(name: Name): Choice<Name> | undefined {
    const values: readonly Choice<Name>[] = PRESENTATION_CHOICES[name];
    return values.find((value) => value === this.written[name]);
  }

  get figure(): FigureName | undefined {
    return this.#chosen('figure');
  }

  get controls(): Controls {
    return this.#chosen('controls') ?? 'all';
  }

  get labels(): Labels {
    return this.#chosen('labels') ?? 'values';
  }

  /** A bare set of numbers, as the author wrote it, in place of the selected part's options. */
  get numbers(): string | undefined {
    return this.written.numbers || undefined;
  }

  /** The last size of a table that fills. */
  get to(): number | undefined {
    return /^\d+$/.test(this.written.to) ? Number(this.written.to) : undefined;
  }

  /** Whether a figure is asked for, even by a wrong name. */
  get isFigure(): boolean {
    return this.written.figure !== '';
  }

  /** Whether the reader may also choose the opponent, the mode and what is revealed. */
  get isWhole(): boolean {
    return !this.isFigure && this.controls === 'all';
  }

  /** The step on show, in a figure that ends at `last`. */
  stepUpTo(last: number): number {
    const step = this.written.step || (this.controls === 'none' ? 'last' : '0');
    return step === 'last' ? last : Math.min(Number(step) || 0, last);
  }

  /** The first attribute that cannot be read. */
  get misspelt(): Exclude<PresentationKey, 'numbers'> | undefined {
    const { written } = this;
    const unknown = (['figure', 'controls', 'labels'] as const).find(
      (name) => written[name] && !this.#chosen(name),
    );
    if (unknown) return unknown;
    if (this.isFigure && written.reveal) return 'reveal';
    if (!/^(\d*|last)$/.test(written.step)) return 'step';
    return /^\d*$/.test(written.to) ? undefined : 'to';
  }
}
