import type { Stage } from './disclosure.ts';

/** Each setting's values, default first. */
export const CHOICES = {
  mode: ['edit', 'play'],
  opponent: ['perfect', 'casual', 'human'],
  starts: ['you', 'opponent'],
  reveal: ['move', 'reason', 'values', 'winner', 'none'] satisfies Stage[],
  theme: ['auto', 'light', 'dark'],
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** Who plays, and who makes the first move. */
export type Seating = Pick<Settings, 'opponent' | 'starts'>;

/** As with HTML's own attributes, an unknown value means the default. */
export function choice<Name extends keyof Settings>(name: Name, typed: unknown): Settings[Name] {
  const values: readonly string[] = CHOICES[name];
  const wanted = String(typed).trim().toLowerCase();
  return (values.includes(wanted) ? wanted : values[0]) as Settings[Name];
}

export const defaultSettings = (): Settings => ({
  mode: 'edit',
  opponent: 'perfect',
  starts: 'you',
  reveal: 'move',
  theme: 'auto',
});
