// What there is to say about one game.

export type Language = 'en' | 'zh';
export type Texts = Record<Language, string>;

export interface GameTexts {
  title: Texts;
  /** What a move is. The ending has a sentence of its own. */
  rule: Texts;
  /** The first is where the game starts. Links and tags without a position rely on that, so it never changes. */
  examples: [position: string, en: string, zh: string][];
  /** A position whose game graph fits on a screen. */
  small: string;
  /** Whether it is left out of the games that can be added to a sum. */
  standsAlone?: boolean;
}
