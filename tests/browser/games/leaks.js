// The signs that more is shown than a level of `reveal` allows.

const ORDER = ['none', 'winner', 'values', 'reason', 'move'];

/** Each sign, under the first level at which it may appear. The classes are those of the boards' own marks. */
const SIGNS = {
  winner: { words: /player (to move )?(wins|loses)|with best play|is (won|lost)\b/i },
  values: { words: /\b(SG|XOR)( =| value)? \d/, markup: /part="(value|total)"|\bsquare-value\b/ },
  reason: { markup: /class="[^"]*(?<![\w-])(lost-square|golden-line|edge-value|square-legend)\b/ },
  move: {
    words: /in the winning move/,
    markup: /part="[^"]*best-move|class="[^"]*\b(hinted|moved)\b/,
  },
};

export function leaksOf({ words, markup = '' }, stage, { known }) {
  const text = words.join(' ');
  const hidden = ORDER.slice(ORDER.indexOf(stage) + 1).map((level) => SIGNS[level]);
  const found = hidden.flatMap((signs) => [signs.words?.exec(text), signs.markup?.exec(markup)]);
  const move = known.move?.description.toLowerCase();
  // From `values` on, a figure may list every move.
  const namesMove = ORDER.indexOf(stage) < 2 && move && text.toLowerCase().includes(move);
  return [...found.map((match) => match && `shows “${match[0]}”`), namesMove && 'names the winning move'];
}
