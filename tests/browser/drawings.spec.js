// The boards that are drawn by hand: tokens on a graph, and Hackenbush.

import { centreOf, expect, PHONE, test } from './fixtures.js';

const PLAY = 'mode=play&opponent=human';

const target = (lab, name) => lab.part('board').getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
const vertex = (lab, name) => centreOf(target(lab, `Vertex ${name}`));
const edge = (lab, name) => centreOf(target(lab, `Edge ${name}`));
const values = (lab) => lab.part('value').locator('text');

/** By shares of the board's width and height. */
async function place(lab, across, down) {
  const { x, y, width, height } = await lab.part('board').boundingBox();
  return [Math.round(x + width * across), Math.round(y + height * down)];
}

async function stroke({ page, touch }, first, ...rest) {
  if (touch) {
    const session = await page.context().newCDPSession(page);
    const send = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await send('touchStart', first);
    await send('touchMove', [(first[0] + rest[0][0]) / 2, (first[1] + rest[0][1]) / 2]);
    for (const point of rest) await send('touchMove', point);
    return send('touchEnd');
  }
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 3 });
  await page.mouse.up();
}

async function keys({ page }, ...pressed) {
  for (const key of pressed) await page.keyboard.press(key);
}

const expectPosition = (lab, text) => expect(lab.field).toHaveValue(text);
const expectMoves = (lab, text) => expect.poll(() => lab.property('moves')).toBe(text);

async function expectAt(lab, name, [x, y]) {
  const [ownX, ownY] = await vertex(lab, name);
  expect(Math.hypot(ownX - x, ownY - y)).toBeLessThan(2);
}

for (const [pointer, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${pointer}`, () => {
    test.use(options);

    test('a graph is drawn, stays where it was put, and is played to its end', async ({ lab }) => {
      await lab.open('game=graph&opponent=human');
      await lab.press('Clear the drawing');
      await expectPosition(lab, 'none');
      const [a, b, c] = [await place(lab, 0.2, 0.3), await place(lab, 0.7, 0.2), await place(lab, 0.7, 0.8)];
      await stroke(lab, a, b);
      await stroke(lab, b, c);
      await expectPosition(lab, 'a>b b>c');
      await lab.clickAt(a);
      await lab.clickAt(c);
      await expect(values(lab)).toHaveText(['2', '1', '0']);
      await stroke(lab, c, await place(lab, 0.95, 0.8), c);
      await expectPosition(lab, 'a>b b>c a>c c>c');
      await expect(values(lab)).toHaveText(['∞', '∞', '∞']);
      await lab.press('Undo');
      await lab.press('Token');
      for (const at of [a, a, c]) await lab.clickAt(at);
      await stroke(lab, c, b);
      await expectPosition(lab, 'a>b b>c a>c @a @a @b');
      await lab.press('Erase');
      await lab.clickAt(a);
      await expectPosition(lab, 'a>b b>c a>c @a @b');

      await lab.press('Play');
      await stroke(lab, b, a);
      await expect(lab.game.locator('.status .error')).toContainText(/from b to a/);
      await lab.clickAt(a);
      await lab.clickAt(b);
      await stroke(lab, b, c);
      await lab.clickAt(c);
      await expectMoves(lab, 'a>b b>c b>c');
      await expect(lab.verdict).toContainText('Player 1 wins');
      for (const [name, at] of Object.entries({ a, b, c })) await expectAt(lab, name, at);
    });

    test('a picture is drawn from the ground, and cut down', async ({ lab }) => {
      await lab.open('game=hackenbush&position=none&opponent=human');
      const [, ground] = await centreOf(target(lab, 'The ground'));
      const [one, two] = [await place(lab, 0.3, 0.55), await place(lab, 0.3, 0.2)];
      const three = await place(lab, 0.6, 0.55);
      await stroke(lab, [one[0], ground], one);
      await stroke(lab, one, two);
      await lab.clickAt(one);
      await lab.clickAt(three);
      await expect(values(lab)).toHaveText(['1', '1', '1']);
      await stroke(lab, three, [three[0], ground]);
      await expectPosition(lab, '0-1 1-2 1-3 3-0');
      await lab.press('Erase');
      await lab.clickAt(await edge(lab, '0-1'));
      await expect(values(lab)).toHaveText(['1', '2', '3']);
      await lab.press('Undo');

      await lab.press('Play');
      await lab.clickAt(await edge(lab, '3-0'));
      const [x, y] = await edge(lab, '0-1');
      expect(Math.abs(x - one[0])).toBeLessThan(2);
      await stroke(lab, [x - 50, y], [x + 40, y + 4]);
      await expectMoves(lab, '3-0 0-1');
      await expect(lab.verdict).toContainText('Player 2 wins');
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a vertical swipe beside the drawing scrolls the page', async ({ lab, page }) => {
    await lab.open('game=graph&position=a>b');
    await stroke(lab, await place(lab, 0.5, 0.9), await place(lab, 0.5, 0.4), await place(lab, 0.5, 0.1));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expectPosition(lab, 'a>b');
  });
});

test('a vertex’s value opens its mex, with or without a token', async ({ lab }) => {
  await lab.open('game=graph&position=a>b,b>c,a>c,@a');
  for (const name of ['b', 'a']) {
    await lab.game.locator(`[data-of="${name}"]`).click();
    await expect(lab.panel).toContainText(`token on ${name} has the least value`);
  }
});

test('a graph is edited and played by keyboard', async ({ lab }) => {
  await lab.open('game=graph&position=none&opponent=human');
  await target(lab, 'Add a vertex').focus();
  await keys(lab, 'Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await expectPosition(lab, 'a>b');
  await keys(lab, 'Enter', 'ArrowUp', 'Enter');
  await expectPosition(lab, 'a>b b>b');
  await keys(lab, 'Delete');
  await expectPosition(lab, '.a');
  await keys(lab, 'Control+z', 'Control+z');
  await lab.button('Token').press('Enter');
  await target(lab, 'Vertex a').press('Enter');
  await expectPosition(lab, 'a>b @a');
  await lab.button('Play').press('Enter');
  await expect(lab.part('board').locator('[tabindex="0"]')).toHaveCount(1);
  await target(lab, 'Vertex a').press('Enter');
  await keys(lab, 'ArrowRight');
  await expect(lab.part('preview')).toHaveText('Slide a token from a to b.');
  await keys(lab, 'Enter');
  await expect(lab.verdict).toContainText('Player 1 wins');
});

test('a picture is edited and played by keyboard', async ({ lab }) => {
  await lab.open('game=hackenbush&position=none&opponent=human');
  await target(lab, 'The ground').focus();
  await keys(lab, 'Enter', 'ArrowUp', 'Enter');
  await expectPosition(lab, '0-1');
  await keys(lab, 'Enter');
  await target(lab, 'Add a vertex').press('Enter');
  await expectPosition(lab, '0-1 1-2');
  await lab.button('Play').press('Enter');
  await target(lab, 'Edge 0-1').focus();
  await keys(lab, 'ArrowUp', 'Enter');
  await expect(target(lab, 'Edge 0-1')).toBeFocused();
  await keys(lab, 'Enter');
  await expectMoves(lab, '1-2 0-1');
  await expect(lab.verdict).toContainText('Player 2 wins');
});

test('clearing a drawing is undone in one step', async ({ lab }) => {
  for (const [game, position] of Object.entries({ graph: 'a>b b>c @a', hackenbush: '0-1 0-1 1-2 0-0' })) {
    await lab.open(`game=${game}&position=${position.replaceAll(' ', ',')}`);
    await lab.press('Clear the drawing');
    await expectPosition(lab, 'none');
    await lab.press('Undo');
    await expectPosition(lab, position);
  }
});

test('a moved vertex stays through undo and a reload, and Tidy can be taken back', async ({ lab, page }) => {
  await lab.open('game=graph&position=a>b,b>c');
  const [tidy, moved] = [await vertex(lab, 'b'), await place(lab, 0.5, 0.15)];
  await stroke(lab, await vertex(lab, 'a'), await vertex(lab, 'c'));
  await lab.press('Move');
  await stroke(lab, tidy, moved);
  await lab.press('Undo');
  await expectAt(lab, 'b', moved);
  await lab.press('Redo');
  await lab.press('Tidy');
  expect(await vertex(lab, 'b')).not.toEqual(moved);
  expect(await lab.property('layout')).toBe('');
  await lab.press('Put back');
  await expectAt(lab, 'b', moved);
  await page.reload();
  await expectAt(lab, 'b', moved);
  expect(await lab.property('layout')).toContain('b:50,15');
  await expect(lab.verdict).toContainText('No token yet');
});

test('a written layout skips bad entries, and stays with its game in a sum', async ({ lab }) => {
  await lab.open('game=sum&position=nim(1)+hackenbush(0-a)&layout=2/a:80,30 2/0-a:20,90 2/z:1,1 2/a:900,1 a');
  const room = await lab.game.locator('.sketch-board').boundingBox();
  await lab.game.locator('.term .name').last().click();
  await expectAt(lab, 'a', [room.x + room.width * 0.8, room.y + room.height * 0.3]);
  await lab.game.getByRole('button', { name: /^Remove.*Nim/ }).click();
  await expect.poll(() => lab.property('layout')).toMatch(/^(1\/)?a:80,30 (1\/)?0-a:20,/);
});

test('hovering shows what would fall, and of parallel edges the touched one goes', async ({ lab, page }) => {
  await lab.open(`game=hackenbush&position=0-1,1-2,1-2,2-3&${PLAY}&reveal=none`);
  await page.mouse.move(...(await edge(lab, '0-1')));
  await expect(lab.game.locator('.branch.doomed')).toHaveCount(3);
  const twins = target(lab, 'Edge 1-2');
  const [first, second] = [await centreOf(twins.first()), await centreOf(twins.last())];
  await lab.clickAt(second);
  await expect(twins).toHaveCount(1);
  expect(await centreOf(twins)).toEqual(first);
  await lab.clickAt(first);
  await expect(lab.game.locator('.debris path')).toHaveCount(2);
});

test('a drawn game goes on against the computer', async ({ lab }) => {
  await lab.open('game=graph&position=a>b,b>c,c>a,b>d,d>e,@a&mode=play&reveal=values');
  await expect(lab.game.locator('.vertex.drawn')).toHaveCount(3);
  await lab.clickAt(await vertex(lab, 'b'));
  await expectMoves(lab, 'a>b b>c');
  await expect(lab.verdict).toContainText('never ends');
});

async function stepsOf(lab, count) {
  const sentences = [];
  await lab.press('Step by step');
  await expect(lab.part('value')).toHaveCount(0);
  while (sentences.length < count) {
    await lab.panel.getByRole('button', { name: 'Next' }).click();
    sentences.push(await lab.panel.locator('.step').innerText());
  }
  await lab.press('Done');
  return sentences;
}

test('a graph is labelled a step at a time, by mex or as P and N', async ({ lab }) => {
  await lab.open('game=graph&position=a>b,b>a,b>c,d>d,d>b,@a');
  expect(await stepsOf(lab, 4)).toEqual([
    'c: mex {} = 0',
    expect.stringMatching(/^a: mex {} = 0\. Not yet labelled: b\./),
    'b: mex {0} = 1',
    expect.stringMatching(/^d: ∞/),
  ]);
  await lab.press('P/N');
  await expect(values(lab)).toHaveText(['P', 'N', 'P', 'D']);
  expect((await stepsOf(lab, 4)).map((sentence) => sentence.slice(0, 4))).toEqual([
    'c: P',
    'b: N',
    'a: P',
    'd: D',
  ]);
});

test('a picture is reduced by fusion and the colon principle', async ({ lab }) => {
  await lab.open('game=hackenbush&position=0-1,1-2,2-3,3-1,3-4,4-5,0-6');
  expect(await stepsOf(lab, 5)).toEqual([
    'An edge that holds nothing up is worth 1.',
    'Colon: edge 3-4 holds up 1, so it is worth 1 + 1 = 2.',
    expect.stringMatching(/^Fusion: 1, 2, 3 become one vertex\. The 3 edges/),
    'Colon: edge 0-1 holds up 1 ⊕ 1 ⊕ 1 ⊕ 2 = 3, so it is worth 3 + 1 = 4.',
    expect.stringContaining('4 ⊕ 1 = 5'),
  ]);
  const result = lab.game.getByText('At the ground that gives 5');
  await expect(result).toBeVisible();
  await lab.press('Step by step');
  await expect(result).toHaveCount(0);
});

test('a hidden answer is not in the page, and misère play has no values', async ({ lab }) => {
  for (const game of ['graph&position=a>b,a>c,c>c,@a', 'hackenbush']) {
    await lab.open(`game=${game}`);
    await expect(lab.part('best-move-mark')).toHaveCount(1);
    await lab.open(`game=${game}&reveal=winner`);
    await expect(lab.game.locator('.sketch')).toBeVisible();
    expect(await lab.part('board').innerHTML()).not.toMatch(/SG|∞|pill|drawn|marked|doomed|goal|hinted/);
  }
  await lab.open('game=hackenbush&position=0-1,1-2&ending=misere');
  await expect(lab.part('best-move-mark')).toHaveCount(1);
  await expect(lab.part('value')).toHaveCount(0);
});

test('a graph that is too large to draw is played from a list', async ({ lab }) => {
  const path = Array.from({ length: 501 }, (_, from) => `${from}>${from + 1}`);
  await lab.open(`game=graph&position=${path},@500&${PLAY}&reveal=move`);
  await expect(lab.part('board')).toContainText('502 vertices, 501 arrows, 1 token');
  await expect(lab.part('board')).toContainText('The token on 500 · SG 1');
  await lab.page.getByRole('combobox', { name: 'Choose a move' }).selectOption('500>501');
  await lab.press('Confirm');
  await expect(lab.verdict).toContainText('Player 1 wins');
});
