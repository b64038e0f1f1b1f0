// The six figures that explain, held to a search written here and to published values.

import { expect, PHONE, test } from './fixtures.js';

const upTo = (length) => Array.from({ length }, (_, index) => index);
const mex = (values) => upTo(values.length + 1).find((value) => !values.includes(value));

/** The ways to knock down one pin or two neighbours, as the two rows that are left. */
const kaylesMoves = (n) =>
  [1, 2].flatMap((taken) => upTo(Math.max(0, n - taken + 1)).map((left) => [left, n - taken - left]));
const KAYLES = [];
for (const n of upTo(17)) KAYLES.push(mex(kaylesMoves(n).map(([a, b]) => KAYLES[a] ^ KAYLES[b])));

const nimMoves = (piles) => piles.flatMap((size, pile) => upTo(size).map((left) => piles.with(pile, left)));
const winsNim = (piles, isMisere) =>
  piles.every((size) => size === 0) ? isMisere : nimMoves(piles).some((after) => !winsNim(after, isMisere));

async function show({ page, site, game }, keys) {
  await page.goto('about:blank');
  await page.goto(`${site}index.html#${keys}`);
  const drawing = game.locator('.explainer');
  await drawing.or(game.locator('.error')).first().waitFor();
  const texts = async (selector) =>
    (await drawing.locator(selector).allTextContents()).map((text) => text.trim().replace(/\s+/g, ' '));
  const goTo = (step) =>
    game.evaluate((element, to) => {
      element.step = to;
      return element.updateComplete;
    }, step);
  return { drawing, texts, goTo, caption: game.locator('.captions p').first() };
}

test.use({ reducedMotion: 'reduce' });

test('blocks cancel to the XOR, and the winning move evens them', async ({ lab }) => {
  const { drawing, goTo, caption } = await show(lab, 'game=nim&position=3,5,12&figure=blocks');
  const stones = drawing.locator('.heap-row .stone');
  await expect(stones).toHaveCount(20);
  await goTo(2);
  await expect(caption).toHaveText('The two blocks of 4 cancel.');
  await expect(drawing.locator('.pairing-band')).toHaveCount(1);
  await goTo(4);
  await expect(caption).toContainText(`8 + 2 = ${3 ^ 5 ^ 12}`);
  await expect(drawing.locator('.total-row .stone')).toHaveCount(3 ^ 5 ^ 12);
  await goTo('last');
  await expect(caption).toContainText('take 6 from pile 3');
  await expect(stones).toHaveCount(3 + 5 + 6);
  await expect(drawing.locator('.pairing-band')).toHaveCount(3);
});

test('blocks stand for values in a sum, and say what they leave out', async ({ lab }) => {
  const sum = await show(lab, 'game=sum&position=nim(3)%2Bkayles(9)&figure=blocks&reveal=reason&step=last');
  expect(await sum.texts('.heap-row .strong')).toEqual(['SG 3', `SG ${KAYLES[9]}`]);
  await expect(sum.caption).toContainText(`= ${3 ^ KAYLES[9]}`);
  await expect(sum.drawing.locator('.winning')).toHaveCount(0);
  const large = await show(lab, 'game=nim&position=4095,1&figure=blocks');
  await expect(large.drawing).toContainText('Blocks of 4 more sizes are left out.');
});

test('bare numbers land in their own slots, and the first empty one is the mex', async ({ lab }) => {
  const { drawing, goTo, caption } = await show(lab, 'figure=slots&numbers=0,1,3,3,5');
  await expect(drawing.locator('.found')).toHaveCount(0);
  await goTo('last');
  await expect(caption).toHaveText('The first empty slot is 2, so the mex is 2.');
  const boxes = (selector) =>
    drawing.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [wells, balls] = [await boxes('.well'), await boxes('.ball')];
  const holds = (well, ball) => well.left < ball.left && ball.right < well.right && well.top < ball.top;
  expect(balls.map((ball) => wells.findIndex((well) => holds(well, ball)))).toEqual([0, 1, 3, 3, 5]);
});

test('slots hold a part’s options, and a sample of them says that it is one', async ({ lab }) => {
  const small = await show(lab, 'game=kayles&position=2,7&selected=2&figure=slots&step=last');
  const reached = kaylesMoves(7).map(([a, b]) => String(KAYLES[a] ^ KAYLES[b]));
  expect(new Set(await small.texts('.ball'))).toEqual(new Set(reached));
  await expect(small.caption).toContainText(`the mex is ${KAYLES[7]}`);
  const large = await show(lab, 'game=nim&position=1000000&figure=slots&step=last');
  await expect(large.drawing).toContainText('the picture shows only 7');
  await expect(large.caption).toContainText('the mex is 1000000');
});

test('a strip fills a cell at a time, and a split points to both parts', async ({ lab }) => {
  const { drawing, texts, goTo } = await show(lab, 'game=kayles&figure=fill');
  await goTo(6);
  expect(await texts('.cell-label')).toEqual(KAYLES.slice(0, 6).map(String));
  await expect(drawing.locator('.equation')).toHaveText(/mex \{0, 1, 2, 3\} =\s*4/);
  await goTo(5);
  await expect(drawing.locator('.wire.current')).toHaveCount(2);
  await expect(drawing.locator('.other').first()).toHaveText(/1 1\s*1⊕1 =\s*0/);
  await goTo('last');
  expect(await texts('.cell-label')).toEqual(KAYLES.map(String));
  const grundy = await show(lab, 'game=grundys-game&figure=fill&step=8');
  await expect(grundy.drawing.locator('.wire.forked')).toHaveCount(2);
});

test('a square fills with Wythoff’s pairs as its P-positions', async ({ lab }) => {
  const { texts } = await show(lab, 'game=wythoff&figure=fill&labels=outcomes&to=7&step=last');
  const lost = (await texts('.cell-label')).flatMap((label, index) =>
    label === 'P' ? [`${Math.floor(index / 8)},${index % 8}`] : [],
  );
  // OEIS A000201 and A001950.
  expect(lost).toEqual(['0,0', '1,2', '2,1', '3,5', '4,7', '5,3', '7,4']);
});

test('every move is lettered by what it leads to, in normal and misère play', async ({ lab }) => {
  for (const [piles, ending] of [
    [[1, 3, 4], 'normal'],
    [[1, 2, 3], 'normal'],
    [[1, 1, 3], 'misere'],
  ]) {
    const keys = `game=nim&position=${piles}&ending=${ending}&figure=options&labels=outcomes&step=last`;
    const { drawing, texts, caption } = await show(lab, keys);
    const letter = (position) => (winsNim(position, ending === 'misere') ? 'N' : 'P');
    const expected = nimMoves(piles).map((after) => `${after.join(' ')} ${letter(after)}`);
    expect((await texts('.option-plate')).toSorted()).toEqual(expected.toSorted());
    await expect(caption).toContainText(`${letter(piles)}-position:`);
    await expect(drawing.locator('.wire.winning')).toHaveCount(
      expected.filter((each) => each.endsWith('P')).length,
    );
  }
  const many = await show(lab, 'game=nim&position=40,3&figure=options&step=last');
  await expect(many.drawing).toContainText('12 of the 43 moves are shown, and 31 left out.');
  expect(await many.texts('.option-plate:has(.winning) .position')).toEqual(['3 3']);
});

/** Runs in the page. A missing pin parts two rows. */
const rowsOfPins = (matches) =>
  matches.map((match) => {
    const pins = [...match.querySelectorAll('.small-pin')].map((pin) => pin.getBoundingClientRect());
    const rows = [];
    pins.forEach(({ x, width }, index) => {
      if (index === 0 || x - pins[index - 1].x > 2.5 * width) rows.push(0);
      rows[rows.length - 1]++;
    });
    return rows;
  });

test('each smaller heap is matched by a move, and a rise is undone', async ({ lab }) => {
  const { drawing, texts, goTo, caption } = await show(lab, 'game=kayles&position=9&figure=heap&step=last');
  const worth = (rows) => rows.reduce((sum, row) => sum ^ KAYLES[row], 0);
  const sizes = (await texts('.match .strong')).map(Number);
  expect(sizes).toEqual([6, 4, 3, 2, 1, 0]);
  expect((await drawing.locator('.match').evaluateAll(rowsOfPins)).map(worth)).toEqual(sizes);
  await goTo(6);
  await expect(caption).toContainText('straight back to the value 4');
});

test('the graph is labelled backwards, and is the selected part’s if the whole is too large', async ({
  lab,
}) => {
  const whole = await show(lab, 'game=nim&position=1,2&figure=graph&step=2');
  expect(await whole.texts('.vertex-plate:has(.seal)')).toEqual(['0 0', '1 1']);
  await whole.goTo('last');
  expect((await whole.texts('.vertex-plate')).toSorted()).toEqual(['0 0', '1 1', '1 1 0', '1 2 3', '2 2']);
  await lab.open('game=nim&position=3,5,7&panel=graph&selected=2');
  await expect(lab.panel.locator('.vertex-plate')).toHaveCount(6);
  await expect(lab.panel.getByRole('img')).toHaveAccessibleName(/This is the graph of pile 2 alone/);
  expect((await lab.panel.getByRole('img').boundingBox()).height).toBeLessThan(260);
});

test('what is hidden is not drawn, at any step', async ({ lab }) => {
  const { drawing } = await show(lab, 'game=nim&position=1,2&figure=blocks&reveal=winner&step=last');
  for (const figure of ['blocks', 'slots', 'fill', 'heap', 'options', 'graph']) {
    await lab.game.evaluate((element, name) => {
      element.figure = name;
      element.step = 'last';
      return element.updateComplete;
    }, figure);
    await expect(drawing).toContainText('hidden for now');
    await expect(drawing.locator('.seal, .stone, .lost, .winning, .cell-label')).toHaveCount(0);
    expect(await lab.property('steps')).toBe(0);
  }
});

test('a figure that does not suit a game says why', async ({ lab }) => {
  for (const [keys, reason] of [
    ['game=wythoff&figure=blocks', 'valued as a whole'],
    ['game=nim&ending=misere&figure=heap', 'misère play has none'],
    ['game=chomp&figure=fill', 'this game has none'],
  ]) {
    await show(lab, keys);
    await expect(lab.game).toContainText(reason);
  }
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test('each figure keeps its size, and stays inside it, at every step', async ({ lab }) => {
    for (const figure of ['blocks', 'slots', 'fill', 'options', 'heap', 'graph']) {
      await show(lab, `game=kayles&position=4,3&figure=${figure}&lang=zh`);
      const seen = await lab.game.evaluate(async (element) => {
        const [heights, outside] = [new Set(), []];
        for (let step = 0; step <= element.steps; step++) {
          element.step = step;
          await element.updateComplete;
          const drawing = element.shadowRoot.querySelector('.explainer');
          const [room, used] = [drawing, drawing.firstElementChild].map((each) =>
            each.getBoundingClientRect(),
          );
          heights.add(room.height);
          const gaps = [
            used.left - room.left,
            room.right - used.right,
            used.top - room.top,
            room.bottom - used.bottom,
          ];
          if (Math.min(...gaps) < -4) outside.push(step);
        }
        return { heights: heights.size, outside };
      });
      expect(seen, figure).toEqual({ heights: 1, outside: [] });
    }
  });
});
