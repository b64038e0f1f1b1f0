// Joins the article's prose to its figures. All wording is in the HTML, so both languages share this script.

const figureOf = (element) => document.getElementById(element.dataset.for);

// <span class="word" data-for="id" data-selected="2"> lights a part, and one with data-highlight lights a table's cells.

let litWord;

function light(word) {
  if (litWord) setLight(litWord, false);
  litWord = word?.matches('[aria-disabled=true]') ? undefined : word;
  if (litWord) setLight(litWord, true);
}

/** The size of the pile, or the face of the coin, that has this name: `2`, `2/1` or `r2c3`. */
function partIn(position, name) {
  const [own, game = 1] = name.split('/').toReversed();
  const text = position.split(' + ')[game - 1]?.replace(/^.*\(|\)$/g, '');
  const [row, column] = own.match(/\d+/g);
  return column ? text?.split('/')[row - 1][column - 1] : text?.split(' ')[row - 1];
}

/** A word describes the start, so it is plain text while a move has changed its part. */
function followPart(word) {
  const [figure, name] = [figureOf(word), word.dataset.selected];
  figure.addEventListener('change', () => {
    const now = figure.analysis?.position;
    const isGone = now !== undefined && partIn(now, name) !== partIn(figure.position, name);
    word.setAttribute('aria-disabled', isGone);
    if (isGone && litWord === word) light(undefined);
  });
}

function setLight(word, isOn) {
  const figure = figureOf(word);
  const name = 'highlight' in word.dataset ? 'highlight' : 'selected';
  figure[name] = isOn ? word.dataset[name] : (figure.getAttribute(name) ?? '');
  word.classList.toggle('lit', isOn);
}

for (const word of document.querySelectorAll('.word')) {
  // A real button could not wrap with its sentence.
  word.setAttribute('role', 'button');
  word.tabIndex = 0;
  if (word.dataset.selected) followPart(word);
  const putOut = () => litWord === word && light(undefined);
  // A finger leaves as soon as it lifts, so a tapped word stays lit until the next tap.
  const byMouse = (action) => (event) => event.pointerType === 'mouse' && action();
  word.addEventListener(
    'pointerenter',
    byMouse(() => light(word)),
  );
  word.addEventListener('pointerleave', byMouse(putOut));
  word.addEventListener('click', () => light(word));
  word.addEventListener('focus', () => light(word));
  word.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    light(litWord === word ? undefined : word);
  });
  word.addEventListener('blur', putOut);
}
document.addEventListener('click', ({ target }) => target.closest('.word') || light(undefined));

// <p class="reply" data-for="id" data-follows="play"> shows one of its data-when sentences, with data-say filled in.

/** Gives a function that shows a reply. One that is still being worked out gives way to any later one. */
function speakerOf(reply) {
  let latest;
  return async (answer) => {
    latest = answer;
    const { when, ...words } = await answer;
    const sentence = reply.querySelector(`[data-when="${when}"]`);
    if (latest !== answer || !sentence) return;
    for (const each of reply.querySelectorAll('[data-when]')) each.hidden = each !== sentence;
    for (const blank of sentence.querySelectorAll('[data-say]')) blank.textContent = words[blank.dataset.say];
  };
}

async function judgeMove(game, position) {
  const { winner, value } = await GrundyLab.analyze(game, position);
  return { when: winner === 'second' ? 'ahead' : 'behind', position, value };
}

async function judgeCoin(name) {
  const [row, column] = name.match(/\d+/g).map(Number);
  const side = Math.max(row, column);
  const { values } = await GrundyLab.table('coin-grid', { from: 1, to: side });
  return { when: 'coin', row, column, value: values[(row - 1) * side + column - 1] };
}

const FOLLOWERS = {
  play(figure, say) {
    figure.addEventListener('move', ({ detail: { player, position } }) => {
      if (player === 'you') say(judgeMove(figure.game, position));
    });
    figure.addEventListener('gameover', ({ detail }) =>
      say({ when: detail.player === 'you' ? 'won' : 'lost' }),
    );
    let moves = '';
    figure.addEventListener('change', () => {
      if (!figure.moves.startsWith(moves)) say({ when: 'start' });
      moves = figure.moves;
    });
  },

  coins(figure, say) {
    FOLLOWERS.play(figure, say);
    figure.addEventListener('select', ({ detail }) => say(judgeCoin(detail.selected)));
  },

  piles(figure, say) {
    figure.addEventListener('change', () => {
      if (!figure.analysis) return;
      const { winner, value, parts, move } = figure.analysis;
      const sum = parts.map((part) => part.value).join(' ⊕ ') || '0';
      say({ when: winner, sum, value, after: move?.after });
    });
  },

  pair(figure, say) {
    figure.addEventListener('change', () => {
      if (!figure.analysis) return;
      const { position, parts } = figure.analysis;
      const [a, b] = position.split(' ').map((size) => BigInt(size) - 1n);
      const digits = (a | b).toString(2).length + 1;
      const [first, second, either] = [a, b, a | b].map((bits) => bits.toString(2).padStart(digits, '0'));
      say({ when: 'pair', a, b, first, second, either, value: parts[0].value });
    });
  },
};

for (const reply of document.querySelectorAll('.reply')) {
  FOLLOWERS[reply.dataset.follows](figureOf(reply), speakerOf(reply));
}
