// <grundy-quiz> in a post. The answers about Nim and the other small games here are worked out in the comments.

import { centreOf, expect, PHONE } from './fixtures.js';
import { CORE, SCRIPT, STRICT, test as base } from './host.js';

const VIEWPORT = '<meta name="viewport" content="width=device-width">';
const TAKE = 'game="take:1,3,4"';
/** d has no move, so it is 0. Then c is 1, b reaches 0 and 1, and a reaches only 2 and 1. */
const GRAPH = 'game="graph" position="a>b a>c b>c b>d c>d"';
/** Longer than any line of play takes. */
const PLAYED_OUT = 5000;

class Quiz {
  constructor(page, touch) {
    Object.assign(this, { page, touch });
    this.element = page.locator('grundy-quiz');
    this.verdict = page.locator('[part=verdict]');
    this.hint = page.locator('[part=hint]');
  }

  /** Puts a new element in place of the last, as a reload would, and waits for its question. */
  ask(attributes, work) {
    return this.page.evaluate(
      ([written, kept]) => {
        document.querySelector('grundy-quiz')?.remove();
        document.body.insertAdjacentHTML('beforeend', `<grundy-quiz ${written}></grundy-quiz>`);
        const quiz = document.querySelector('grundy-quiz');
        if (kept) quiz.work = kept;
        window.heard = [];
        for (const type of ['answer', 'hint'])
          quiz.addEventListener(type, ({ detail }) => window.heard.push(detail));
        return new Promise((resolve) => quiz.addEventListener('change', () => resolve()));
      },
      [attributes, work],
    );
  }

  async reload() {
    const [tag, work] = await this.element.evaluate((quiz) => [quiz.outerHTML, JSON.stringify(quiz.work)]);
    await this.ask(/^<grundy-quiz (.*)><\//.exec(tag)[1], JSON.parse(work));
  }

  heard() {
    return this.page.evaluate(() => window.heard);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.touch ? this.button(name).tap() : this.button(name).click();
  }

  cell(name) {
    return this.page.getByRole('textbox', { name: `SG value of ${name}`, exact: true });
  }

  /** Takes stones from a pile, so that `left` remain. */
  async leave(pile, left) {
    const [x, y] = await centreOf(this.page.locator(`.stone[data-cell="${pile - 1}"][data-level="${left}"]`));
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Lets the computer finish its moves, and checks the piles that are then on the board. */
  async expectPiles(...sizes) {
    const read = async () => {
      await this.page.clock.runFor(PLAYED_OUT);
      return this.page.locator('input.number').evaluateAll((all) => all.map(({ value }) => Number(value)));
    };
    await expect.poll(read).toEqual(sizes);
  }
}

const test = base.extend({
  // The fake clock would spoil a shared one.
  context: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(context);
    await context.close();
  },
  quiz: async ({ page, post, hasTouch }, use) => {
    await page.clock.install();
    await post(VIEWPORT + SCRIPT);
    await use(new Quiz(page, hasTouch));
  },
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a wrong move is punished on the board, and then retried', async ({ quiz }) => {
    await quiz.ask('position="2 5" ask="move"');
    await quiz.leave(1, 1);
    await expect(quiz.verdict).toContainText('winning reply: take 4 from pile 2, leaving 1.');
    await quiz.expectPiles(1, 1);
    await quiz.leave(1, 0);
    await quiz.expectPiles(1, 1);
    await quiz.press('Try again');
    await quiz.leave(2, 2);
    await expect(quiz.verdict).toContainText('Right!');
    expect(await quiz.heard()).toEqual([
      { correct: false, answer: '1:1' },
      { correct: true, answer: '2:2' },
    ]);
    await quiz.reload();
    await expect(quiz.verdict).toContainText('Right!');
    await quiz.expectPiles(2, 2);
    expect(await quiz.heard()).toEqual([]);
  });

  test('whoever claims a win that is not there may try it, and loses', async ({ quiz }) => {
    await quiz.ask('position="2 2"');
    await quiz.press('The player to move');
    await expect(quiz.verdict).toContainText('Make one on the board');
    await quiz.leave(1, 1);
    await quiz.expectPiles(1, 1);
    await quiz.leave(1, 0);
    await quiz.expectPiles(0, 0);
    await expect(quiz.verdict).toContainText('You lose.');
    await quiz.press('The other player');
    await expect(quiz.verdict).toContainText('Right!');
    await quiz.expectPiles(2, 2);
  });

  test('every winning move is listed, and a wrong one is taken off', async ({ quiz }) => {
    // 3, 5 and 7 XOR to 1, so one stone from any pile wins.
    await quiz.ask('position="3 5 7" ask="all-moves"');
    for (const [pile, left] of [
      [1, 2],
      [2, 4],
      [3, 0],
    ]) {
      await quiz.leave(pile, left);
      await quiz.expectPiles(3, 5, 7);
    }
    await quiz.reload();
    await quiz.press('Check');
    await quiz.expectPiles(3, 3, 0);
    await quiz.press('Remove: take all of pile 3');
    await quiz.press('Check');
    await expect(quiz.verdict).toContainText('they are not all');
    await quiz.leave(3, 6);
    await quiz.press('Check');
    await expect(quiz.verdict).toContainText('Right!');
  });

  test('lost sizes are tapped, and a wrong one gets a board of its own', async ({ quiz }) => {
    // Taking 1, 3 or 4: only 0, 2 and 7 cannot reach one another, and every other size reaches one of them.
    await quiz.ask(`${TAKE} ask="lost" to="8"`);
    for (const size of ['0', '2', '6']) await quiz.press(size);
    await quiz.press('Check');
    await expect(quiz.verdict).toContainText('Look at 6.');
    await quiz.expectPiles(2);
    for (const name of ['6', '7', 'Check']) await quiz.press(name);
    await expect(quiz.element).toHaveJSProperty('answer', '0 2 7');
    await expect(quiz.verdict).toContainText('Right!');
  });

  test('a game outlives a reload, and is taken up from before a mistake', async ({ quiz }) => {
    // Taking 1 or 2, the winner leaves a multiple of 3. This opponent plays for time, and takes 1.
    await quiz.ask('game="take:1,2" position="7" ask="beat"');
    await quiz.leave(1, 6);
    await quiz.expectPiles(5);
    await quiz.reload();
    await quiz.expectPiles(5);
    await quiz.leave(1, 4);
    await quiz.expectPiles(3);
    await quiz.press('Try again');
    await quiz.leave(1, 3);
    await quiz.expectPiles(2);
    await quiz.leave(1, 0);
    await expect(quiz.verdict).toContainText('You win!');
    expect((await quiz.heard()).map(({ correct }) => correct)).toEqual([false, true]);
  });
});

test('a table and a graph are filled in by keyboard', async ({ quiz, page }) => {
  await quiz.ask(`${TAKE} ask="table" to="4"`);
  await quiz.cell(0).focus();
  await page.keyboard.type('0\n1\n0\n1\n\n');
  await expect(page.getByRole('alert')).toHaveText('Every cell needs a whole number.');
  await page.keyboard.type('1\n');
  await expect(quiz.cell(4)).toHaveAttribute('aria-invalid', 'true');
  await expect(quiz.verdict).toContainText('Look at 4. A move reaches the value 1');
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('２');
  await page.keyboard.press('Enter');
  await expect(quiz.verdict).toContainText('Right!');

  await quiz.ask(`${GRAPH} ask="table"`);
  await page.mouse.click(...(await centreOf(page.locator('[data-vertex=a] .spot'))));
  await page.keyboard.type('0\n1\n1\n0\n');
  await expect(quiz.verdict).toContainText(/Look at b\..*from b to c/);
  await quiz.reload();
  await expect(quiz.cell('c')).toHaveValue('1');
  await quiz.cell('b').fill('2');
  await quiz.button('Check').dblclick();
  await expect(quiz.verdict).toContainText('Right!');
});

test('a move is made, refuted and retried by keyboard alone', async ({ quiz, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await quiz.ask('position="3" ask="move"');
  await keys('Tab', 'ArrowDown', 'Enter');
  await expect(quiz.verdict).toContainText('Not quite.');
  await quiz.expectPiles(0);
  await keys('Tab');
  await expect(quiz.button('Try again')).toBeFocused();
  await keys('Enter', 'Shift+Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(quiz.verdict).toContainText('Right!');
});

test('a move that no gesture makes is chosen from a list', async ({ quiz, page }) => {
  await quiz.ask('rules="p(n) -> q(n); p(n) -> q(0); q(n) -> q(0) if n > 0" position="p(2)" ask="move"');
  // Only q(0) has no move.
  const label = await page.getByRole('option', { name: 'q(0)' }).textContent();
  await page.getByRole('combobox').selectOption({ label });
  await quiz.press('Confirm');
  await expect(quiz.verdict).toContainText('Right!');
});

test('hints come in steps, and only the last shows the answer', async ({ quiz, page }) => {
  // In Kayles a row of 1 is worth 1 and a row of 2 is worth 2, so only making them equal wins.
  await quiz.ask('game="kayles" position="1 2" ask="move"');
  const [values, marks] = [page.locator('[part~=value]'), page.locator('[part~=best-move-mark]')];
  await quiz.press('Hint');
  await expect(quiz.hint).toContainText('each part alone');
  await expect(values).toHaveCount(0);
  await quiz.press('Another hint');
  await expect(values).toHaveCount(2);
  await quiz.press('Another hint');
  expect((await quiz.heard()).at(-1)).toEqual({ hints: 3, showsAnswer: false });
  await quiz.reload();
  await expect(quiz.hint).toHaveText('Row 2 has a winning move.');
  await expect(marks).toHaveCount(0);
  await quiz.press('Show the answer');
  await expect(quiz.hint).toContainText('knock down 1 in row 2');
  await expect(marks.first()).toBeAttached();
  expect(await quiz.heard()).toEqual([{ hints: 4, showsAnswer: true }]);
});

test('with feedback="none" right and wrong look alike, and an answer can be changed', async ({
  quiz,
  page,
}) => {
  const markup = () => quiz.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
  await quiz.ask('position="1 2" ask="value" feedback="none" hints="off"');
  await expect(page.getByRole('button')).toHaveCount(0);
  const looks = [];
  for (const value of ['3', '1']) {
    await page.getByRole('textbox', { name: 'SG value' }).fill(value);
    await expect(quiz.element).toHaveJSProperty('answer', value);
    await expect(quiz.verdict).toContainText('Your answer is saved.');
    looks.push(await markup());
  }
  expect(looks[1]).toBe(looks[0]);
  expect(await quiz.element.evaluate((element) => [element.work.correct, element.advance()])).toEqual([
    undefined,
    false,
  ]);

  await quiz.ask('ask="lost" to="3" feedback="none"', { answer: '0', draft: ['0', '2'] });
  await expect(quiz.element).toHaveJSProperty('answer', '0 2');

  await quiz.ask('position="2 5" ask="move" feedback="none"');
  await quiz.leave(1, 1);
  await expect(quiz.verdict).toContainText('saved');
  await quiz.reload();
  await quiz.expectPiles(1, 5);
  await quiz.press('Change my answer');
  await quiz.press('No move wins');
  await expect(quiz.verdict).toContainText('It is “No move wins”.');

  // A mistake does not end the game, which would tell of it.
  await quiz.ask('game="take:1,2" position="5" ask="beat" feedback="none"');
  await quiz.leave(1, 4);
  await quiz.expectPiles(3);
  await expect(quiz.verdict).toHaveCount(0);
  await quiz.reload();
  await quiz.expectPiles(3);
  await quiz.leave(1, 2);
  await quiz.expectPiles(0);
  await expect(quiz.verdict).toContainText('saved');
  expect(await quiz.heard()).toEqual([{ correct: false, answer: '1:4 1:2' }]);
});

test('a mistake names its attribute, damaged work is set aside, and a still has no control', async ({
  quiz,
  page,
}) => {
  const mistakes = {
    'game="chomp" ask="lost"': /ask="lost".*one number each.*suit the game: winner/,
    'position="1 1" ask="beat"': /position="1 1"/,
    'level="9"': /level/,
    'rules="p(n) ->"': /rules cannot be used/,
    'ask="table" from="1" to="900"': /to="900"/,
  };
  for (const [attributes, message] of Object.entries(mistakes)) {
    await quiz.ask(attributes);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await quiz.element.evaluate((element) => void (element.to = 3));
  await expect(quiz.cell(3)).toBeVisible();

  for (const ask of ['beat', 'all-moves']) {
    await quiz.ask(`position="1 2" ask="${ask}"`, { draft: ['9:9'], tries: 'x' });
    await quiz.expectPiles(1, 2);
  }

  await quiz.ask(`${GRAPH} ask="table" controls="none"`);
  await page.keyboard.press('Tab');
  await expect(quiz.element).not.toBeFocused();
  await expect(page.locator('[data-vertex]')).toHaveCount(4);
});

test('on a slide it grows to fill its height, and a clicker reveals the answer once', async ({
  quiz,
  page,
}) => {
  await quiz.ask('game="wythoff" ask="table" level="5" style="height: 680px"');
  const size = await page
    .locator('[part=prompt]')
    .evaluate((prompt) => parseFloat(getComputedStyle(prompt).fontSize));
  expect(size).toBeGreaterThan(24);
  expect(await quiz.element.evaluate((element) => [element.advance(), element.advance()])).toEqual([
    true,
    false,
  ]);
  // From (1, 1) the queen reaches the values 0 and 1.
  await expect(quiz.cell('(1, 1)')).toHaveValue('2');
  await expect(quiz.button('Check')).toBeInViewport({ ratio: 1 });
});

test('the core asks in Chinese under a strict policy, and names the script for other games', async ({
  page,
  post,
}) => {
  await post(
    `${CORE}<grundy-quiz lang="zh" position="1 2"></grundy-quiz><grundy-quiz game="kayles"></grundy-quiz>`,
    STRICT,
  );
  await page.getByRole('button', { name: '后走的人' }).click();
  await expect(page.locator('[part=verdict]')).toContainText(
    '还不对。轮到的一方从这里可以取胜：从第 2 堆取走 1 颗',
  );
  await expect(page.getByRole('alert')).toContainText('grundy-lab.js');
});

test('it goes on when the full script arrives, when it is moved, and in another language', async ({
  page,
  post,
}) => {
  await post(`${CORE}<grundy-quiz game="take:1,2" position="4" ask="beat"></grundy-quiz><main></main>`);
  await expect(page.getByRole('alert')).toContainText('grundy-lab.js');
  await page.addScriptTag({ url: '/grundy-lab.js' });
  const quiz = new Quiz(page, false);
  await quiz.leave(1, 3);
  await quiz.element.evaluate((element) => {
    element.nextElementSibling.append(element);
    element.lang = 'zh';
  });
  await expect(page.locator('input.number')).toHaveValue('2');
  await quiz.leave(1, 0);
  await expect(quiz.verdict).toContainText('你赢了！');
});
