// The package's questions, which the engine makes and marks.

import {
  type Bound,
  bound,
  type EndingOptions,
  type Game,
  type Position,
  positionText,
  refuse,
  type SearchOptions,
  specOf,
  text,
} from './arguments.ts';
import { finish, withGame } from './engine/game.ts';
import type { Ask, Mark, Posed, Request } from './engine/types.ts';

export type { Ask, Mark };

export interface QuestionOptions extends EndingOptions {
  ask: Ask;
  /** From 1, the default, to 5. */
  level?: number;
  /** The same seed always gives the same question. Without one, it is chosen at random. */
  seed?: number | string;
  /** What to ask about, in place of what the seed would give. */
  position?: Position;
  from?: Bound;
  to?: Bound;
}

/** Plain data, with nothing in it that tells the answer. */
export interface Question extends Posed {
  /** The text of typed rules, whose `game` is `rules`. */
  rules: string | null;
  misere: boolean;
  level: number;
  seed: number | string;
}

/** A question can also be written by hand, with only what its kind needs. */
type Markable = Pick<Question, 'game' | 'ask'> & Partial<Question>;

const asText = (name: string, value: unknown) =>
  typeof value === 'number' ? String(value) : text(name, value);

function requestOf({ ask, level = 1, seed = '', position, from, to }: Markable | QuestionOptions): Request {
  return {
    ask: text('ask', ask),
    level: asText('level', level),
    seed: asText('seed', seed),
    position: position === null || position === undefined ? undefined : positionText(position),
    from: bound(from ?? undefined),
    to: bound(to ?? undefined),
  };
}

/** Makes a question about a game. */
export async function question(game: Game, options: QuestionOptions): Promise<Question> {
  const spec = await specOf(game, options, ['ask', 'level', 'seed', 'position', 'from', 'to', 'misere']);
  const { level = 1, seed = Math.floor(Math.random() * 2 ** 31), misere = false } = options;
  const work = withGame(spec, (held) => held.question(requestOf({ ...options, seed })));
  return { ...(await finish<Posed>(work, options)), rules: spec.rules || null, misere, level, seed };
}

/** Marks an answer. One that cannot be read, or an illegal move, throws a `GrundyError`. */
export async function mark(
  asked: Markable,
  answer: string | number | readonly (string | number)[],
  options: SearchOptions = {},
): Promise<Mark> {
  if (typeof asked !== 'object' || asked === null) refuse('question must be an object');
  const { game, rules, misere } = asked;
  const spec = await specOf(rules ? { rules } : game, { ...options, misere }, ['misere']);
  const words = [answer].flat().map((word) => asText('answer', word));
  return finish(
    withGame(spec, (held) => held.mark(requestOf(asked), words.join(' '))),
    options,
  );
}
