// Homework, from the teacher's editor through a student's phone to the class table, and on paper.

import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, PHONE, Playground, test } from './fixtures.js';

const packed = (version, data) => `${version}.${deflateSync(JSON.stringify(data)).toString('base64url')}`;
const lessonOf = (slides, hints) => packed(2, { title: 'Week 1', homework: { hints }, slides });
const asking = (question) => ({ caption: '', question: { game: 'nim', ...question } });

const questionOn = (holder) => holder.locator('grundy-quiz').last();
const xorOf = (position) => position.split(' ').reduce((xor, pile) => xor ^ pile, 0);
const rowsOf = (page) => page.locator('.class-table tbody tr');

async function positionOn(holder) {
  const read = () => questionOn(holder).evaluate((quiz) => quiz.question?.position);
  await expect.poll(read).toBeTruthy();
  return read();
}

async function start(lab, name) {
  await lab.page.getByLabel('Your name').fill(name);
  await lab.press('Start');
}

async function paste(lab, text) {
  await lab.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await lab.page.getByLabel('Result links').press('ControlOrMeta+v');
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a homework is set, done and marked', async ({ lab, page, browser, site }) => {
  await lab.open('game=nim&position=3,5,7');
  await lab.menu('Lesson');
  await lab.press('Question');
  await page.getByLabel('Kind of question').selectOption('move');
  await lab.press('Question');
  await page.getByLabel('Kind of question').selectOption('winner');
  await page.getByPlaceholder('Title').fill('Week 1');
  await page.getByLabel('Set as homework').check();
  await expect(page.getByText('all 2 questions, and 1 of them varies')).toContainText(
    'does not stop cheating',
  );
  await expect(lab.button('Copy the link for students')).toBeInViewport({ ratio: 0.99 });
  await lab.press('Copy the link for students');
  await expect(page.getByText('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const phone = new Playground(await browser.newPage(PHONE), site, true);
  const tapStone = (pile, stone) =>
    phone.page
      .locator(`grundy-quiz .stone[data-cell="${pile - 1}"][data-level="${stone - 1}"]`)
      .tap({ force: true });
  const answerWinner = async (isRight) => {
    const moverWins = xorOf(await positionOn(phone.page)) !== 0;
    await phone.press(moverWins === isRight ? 'The player to move' : 'The other player');
    await expect(phone.page.getByText('Your answer is saved.')).toBeVisible();
  };
  const resultLink = async () => {
    await phone.press('Hand in');
    await expect(phone.page.getByLabel('Your result link')).toHaveValue(/#result=1\./);
    return phone.page.getByLabel('Your result link').inputValue();
  };
  await phone.page.goto(link);
  await start(phone, '张三');
  await phone.press('Hint');
  await tapStone(1, 3);
  await expect(phone.page.getByText('Your answer is saved.')).toBeVisible();
  await phone.press('Next');
  await answerWinner(true);
  await phone.page.reload();
  await phone.press('Back');
  await expect.poll(() => questionOn(phone.page).evaluate((quiz) => quiz.answer)).toBe('1:2');
  const first = await resultLink();

  // The next student borrows the phone.
  await phone.press('张三: change the name');
  await phone.press('Someone else');
  await start(phone, '=1+1');
  await phone.press('Next');
  await answerWinner(false);
  const second = await resultLink();
  await expect(phone.page.getByText('1 question is not answered yet')).toBeVisible();
  await phone.page.close();

  // The teacher has changed a question since, and the results still find their own homework.
  await lab.press('Another');
  await lab.button('Close the lesson').first().click();
  await lab.menu('Class table');
  await paste(lab, `09:14 张三：${first}谢谢\nBo: ${second.slice(0, -9)}\n`);
  await expect(rowsOf(page)).toHaveCount(1);
  await paste(lab, `> ${second.slice(0, 72)}\n> ${second.slice(72)}\nAgain: ${first}`);
  await page.reload();
  await expect(rowsOf(page)).toHaveText([/张三\s*2\s*1\s*✓\s*✓/, /=1\+1\s*0\s*0\s*–\s*✗/]);
  await expect(page.locator('.problems li')).toHaveText([
    /Line 2\s*Bo.*damaged/,
    /Line 5\s*张三.*counts once/,
  ]);

  const [download] = await Promise.all([page.waitForEvent('download'), lab.press('Download CSV')]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')).toEqual([
    '\uFEFF"Name","Score","Out of","Hints","Question 1","Question 2","Note"',
    '"张三",2,2,1,1,1,',
    `"'=1+1",0,2,0,,0,`,
    '',
  ]);

  await lab.press('Clear');
  await expect(rowsOf(page)).toHaveCount(0);
  await lab.press('Undo: Cleared your result links.');
  await expect(rowsOf(page)).toHaveCount(2);
});

test('a half-played game is handed in, and is found again after its question has changed', async ({
  lab,
  page,
}) => {
  const homework = (position) => lessonOf([asking({ ask: 'beat', position })], 'off');
  await page.goto(`${lab.site}index.html#lesson=${homework('5 7')}`);
  await start(lab, 'An');
  await expect(page.getByText('played to the end')).toBeVisible();
  await page.locator('grundy-quiz .stone[data-cell="1"][data-level="5"]').click({ force: true });
  await expect.poll(() => questionOn(page).evaluate((quiz) => quiz.work.draft.length)).toBe(2);
  await lab.press('Hand in');
  await expect(page.getByText('1 game is not finished')).toBeVisible();
  await expect(page.getByText('not answered')).toHaveCount(0);
  await expect(page.getByLabel('Your result link')).toHaveValue(/#result=/);
  const result = await page.getByLabel('Your result link').inputValue();
  await page.goto(`${lab.site}index.html#view=results&lesson=${homework('5 7')}`);
  await paste(lab, result);
  await expect(rowsOf(page)).toHaveCount(1);
  await page.goto(`${lab.site}index.html#view=results&lesson=${homework('5 8')}`);
  await lab.press('Open that table');
  await rowsOf(page).getByRole('button').click();
  await expect(page.locator('.detail')).toContainText('The game is not over yet');
  await expect(page.locator('.detail')).toContainText(
    /Not finished\s*Answer\s*Take 2 from pile 2, leaving 5\./,
  );
});

test('a game with a mistake in it is wrong only once it has been played out', async ({ lab, page }) => {
  // From 2 3 the student leaves 2 2 or, wrongly, 1 3. The only winning reply to that leaves 1 1.
  const lesson = lessonOf([asking({ ask: 'beat', position: '2 3' })], 'off');
  const take = async (moves) => {
    await page.locator('grundy-quiz .stone[data-cell="0"]').last().click({ force: true });
    await expect.poll(() => questionOn(page).evaluate((quiz) => quiz.work.draft.length)).toBe(moves);
  };
  const handIn = async () => {
    await lab.press('Hand in');
    await expect(page.getByLabel('Your result link')).toHaveValue(/#result=/);
    return page.getByLabel('Your result link').inputValue();
  };
  await page.goto(`${lab.site}index.html#lesson=${lesson}`);
  await start(lab, 'An');
  await take(2);
  const halfway = await handIn();
  await lab.press('Question 1');
  await take(4);
  await expect(page.getByText('Your answer is saved.')).toBeVisible();
  const whole = await handIn();
  await page.goto(`${lab.site}index.html#view=results&lesson=${lesson}`);
  await paste(lab, `${halfway}\n${whole}`);
  await expect(rowsOf(page)).toHaveText([/0\s*…/, /0\s*✗/]);
  await rowsOf(page).last().getByRole('button').click();
  await expect(page.locator('.detail dd').first()).toHaveText(
    /^Take 1 from pile 1, leaving 1; take .*pile 1.*\.$/,
  );
  await expect(page.locator('.detail')).toContainText('The mistake is move 1.');
});

test('answers outlast a mended caption and a corrected name, and hints can be off', async ({ lab, page }) => {
  const slide = asking({ ask: 'value', level: '3' });
  await page.goto(`${lab.site}index.html#lesson=${lessonOf([slide], 'off')}`);
  await start(lab, 'An');
  const position = await positionOn(page);
  await page.getByRole('textbox', { name: 'SG value' }).fill(String(xorOf(position)));
  await expect(page.getByText('Your answer is saved.')).toBeVisible();
  await expect(lab.button('Hint')).toHaveCount(0);
  await lab.press('An: change the name');
  await page.getByLabel('Correct the name').fill('Ann');
  await lab.press('Save');

  const mended = `#lesson=${lessonOf([{ ...slide, caption: 'Mended' }], 'off')}`;
  await page.goto(`${lab.site}index.html${mended}`);
  await expect(page.getByText('Mended', { exact: true })).toBeVisible();
  expect(await positionOn(page)).toBe(position);
  await lab.press('Hand in');
  await expect(page.getByLabel('Your result link')).toHaveValue(/#result=/);
  await page.goto(await page.getByLabel('Your result link').inputValue());
  await lab.press('Add to the class table');
  await expect(page.getByText('also paste the homework’s link')).toBeVisible();
  await paste(lab, mended);
  await expect(rowsOf(page)).toHaveText([/Ann\s*started as An\s*1\s*✓/]);
});

test('a lesson prints as worksheets, each with its own key', async ({ lab, page }) => {
  const slides = [
    asking({ ask: 'value', level: '4' }),
    { caption: 'Who wins?', board: { game: 'nim', position: '2 5', moves: '2:3', reveal: 'none' } },
    { caption: 'Values', table: { game: 'nim', from: '40', to: '47' } },
  ];
  await page.goto(`${lab.site}index.html#view=worksheet&theme=dark&lesson=${lessonOf(slides, 'off')}`);
  await page.getByLabel('A variant for each name').check();
  await page.getByRole('textbox', { name: 'A variant for each name' }).fill('Ann\n\nBo\nCy');
  const [papers, keys] = [page.locator('.paper:not(.key)'), page.locator('.key section')];
  await expect(keys).toHaveCount(3);
  await expect(papers.last().locator('grundy-table')).toContainText('47');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('header.top')).toBeHidden();
  await expect(lab.button('Print')).toBeHidden();
  await expect(papers.first()).toHaveCSS('color', 'rgb(31, 36, 44)');
  const positions = [];
  for (const [index, name] of ['Ann', 'Bo', 'Cy'].entries()) {
    positions.push(await positionOn(papers.nth(index)));
    await expect(papers.nth(index).locator('header').first()).toContainText(name);
    await expect(keys.nth(index).locator('dd')).toHaveText([
      String(xorOf(positions[index])),
      'The player to move wins. Take 1 from pile 2, leaving 2.',
    ]);
  }
  expect(new Set(positions).size).toBe(3);
  const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
});
