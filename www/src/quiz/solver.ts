// What a quiz asks of the engine, besides making and marking.

import { refusalOf } from '../engine/error.ts';
import { finish, withGame } from '../engine/game.ts';
import { loadEngine, release } from '../engine/load.ts';
import { Session, type Setup } from '../engine/session.ts';
import type { Message, Summary } from '../engine/types.ts';
import { firstExample } from '../i18n/games.ts';
import type { Question } from '../questions.ts';

/** The answer that names no move and no size. */
export const NONE = 'none';

export const entriesOf = (answer: string): string[] =>
  answer.split(/[\s;；]+/).filter((word) => word && word !== NONE);

const specOf = ({ game, rules, misere }: Question) => ({ game, rules: rules ?? '', misere });

export const setupOf = ({ game, rules, misere }: Question, position: string): Setup => ({
  game,
  rules: rules ?? '',
  ending: misere ? 'misere' : 'normal',
  position,
  moves: '',
  undone: '',
});

/** One right answer, as the text that `mark` takes. */
export async function rightAnswer(asked: Question, signal?: AbortSignal): Promise<string> {
  const { ask, level, seed, position, from, to } = asked;
  const request = {
    ask,
    level: String(level),
    seed: String(seed),
    position: position ?? undefined,
    from: from ?? undefined,
    to: to ?? undefined,
  };
  await loadEngine();
  return finish(
    withGame(specOf(asked), (held) => held.key(request)),
    { signal },
  );
}

function withSession<T>(setup: Setup, use: (session: Session) => T): T {
  const session = new Session(setup);
  try {
    return use(session);
  } finally {
    session.free();
  }
}

export type About = Pick<Summary, 'terms' | 'isSum' | 'ending' | 'why' | 'theorem' | 'canRepeat'>;

const abouts = new WeakMap<Question, About>();

/** What kind of game it is. A question about a range has no position, so an example stands in. */
export function aboutOf(asked: Question): About {
  if (!abouts.has(asked)) {
    const example = () => firstExample(asked.game) || withGame(specOf(asked), (held) => held.example());
    const { terms, isSum, ending, why, theorem, canRepeat } = withSession(
      setupOf(asked, asked.position ?? example() ?? ''),
      (session) => session.ask((board) => board.summary()),
    );
    abouts.set(asked, { terms, isSum, ending, why, theorem, canRepeat });
  }
  return abouts.get(asked)!;
}

export const isLegal = (asked: Question, move: string): boolean =>
  !refusalOf(() => actionOf(asked, asked.position!, move));

const actions = new WeakMap<Question, Map<string, Message>>();

/** What a move does, once the moves before it have been played. Every drawing asks, so it is kept. */
export function actionOf(asked: Question, position: string, move: string, before: string[] = []): Message {
  if (!actions.has(asked)) actions.set(asked, new Map());
  const [known, key] = [actions.get(asked)!, [position, ...before, move].join('\n')];
  const read = (session: Session) => session.ask((board) => board.preview(move).action);
  if (!known.has(key))
    known.set(key, withSession({ ...setupOf(asked, position), moves: before.join(' ') }, read));
  return known.get(key)!;
}

const kinds = new WeakMap<Question, string | undefined>();

/** What a range is about, such as `box(a, b)`, if typed rules have several kinds of part. */
export function kindOf(asked: Question): string | undefined {
  if (!asked.rules || asked.from === null) return undefined;
  if (kinds.has(asked)) return kinds.get(asked);
  const kind = withGame({ ...specOf(asked), misere: false }, (held) => {
    const oneCell = held.table(asked.from, asked.from!);
    const [name] = /^[^(]+(?=\()/.exec(oneCell.position(0)) ?? [];
    release(oneCell);
    return name && `${name}(${held.variables().join(', ')})`;
  });
  kinds.set(asked, kind);
  return kind;
}
