// The lab, and games given by rules, in the page, the embed and the package.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { analyze, table } from 'grundy-lab';
import { expect } from './fixtures.js';
import { expectLive, SCRIPT, test } from './host.js';

/** A first look and then the whole budget, on a slow machine. */
const PROVING = { timeout: 25_000 };

test('the contest games have their winners in the built wasm', async () => {
  for (const each of JSON.parse(readFileSync('tests/cases/contest-games.json', 'utf8')).games) {
    for (const winner of ['first', 'second']) {
      for (const position of each[winner]) {
        const analysis = await analyze(each.game ?? { rules: each.rules }, position, { budget: 100 });
        expect(analysis.winner, each.source).toBe(winner);
      }
    }
  }
});

/** `digits[k]` says what taking k stones may leave. */
function plainMex(digits, last) {
  const values = [];
  for (let size = 0; size <= last; size++) {
    const reached = new Set();
    digits.forEach((digit, taken) => {
      const rest = size - taken;
      if (digit & 1 && rest === 0) reached.add(0);
      if (digit & 2 && rest > 0) reached.add(values[rest]);
      const mostSplitOff = digit & 4 ? rest / 2 : 0;
      for (let part = 1; part <= mostSplitOff; part++) reached.add(values[part] ^ values[rest - part]);
    });
    for (values[size] = 0; reached.has(values[size]);) values[size]++;
  }
  return values.join();
}

test('the tuned path equals plain mex in wasm, on random octal codes', async () => {
  let seed = 7;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < 40; round++) {
    const digits = [below(5) ? 0 : 4, ...Array.from({ length: below(4) }, () => below(8)), 1 + below(7)];
    const [code, to] = [`octal:${digits[0]}.${digits.slice(1).join('')}`, round % 8 ? 2500 : 12_000];
    expect((await table(code, { to })).values.join(), code).toBe(plainMex(digits, to));
  }
});

test('E&D is typed, its formula is found and proved, and it is played', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('link', { name: 'Lab' }).click();
  const rules = page.getByRole('textbox', { name: 'Rules' });
  await rules.fill('@board piles\npair(a, b) -> pair(k, p - k) for p in [a, b], k in 1..');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 55');
  await rules.pressSequentially('p - 1');
  await expect(page.locator('.formula')).toHaveText('ctz(~((a - 1) | (b - 1)))', PROVING);
  await expect(page.getByText('Proved for every size up to 10¹⁸, where a, b ≥ 1.')).toBeVisible(PROVING);
  await expect(page.locator('.grounds')).toContainText('by induction');
  await expect(page.locator('.grounds p')).toBeHidden();
  await page.getByText('Other kinds and borders').click();
  await expect(page.getByText('SG(pair(a, 0)) = ctz(a)')).toBeVisible();
  await page.getByRole('textbox', { name: 'Check your formula' }).fill('0');
  await expect(page.getByText('Counterexample at 0, 2: the SG value is 1.')).toBeVisible();

  await lab.press('Open on the board');
  await lab.field.fill('1 3 2 1');
  await lab.press('Play');
  await page.getByRole('textbox', { name: 'Part 2, a' }).focus();
  await page.getByRole('combobox', { name: 'Choose a move' }).selectOption('2:(1,1)');
  await lab.press('Confirm');
  await expect(lab.field).toHaveValue(/^(1 2|2 1) 1 1$/);
  await page.getByRole('textbox', { name: 'Part 1, a' }).focus();
  await page.getByRole('combobox', { name: 'Choose a move' }).selectOption('1:(1,1)');
  await lab.press('Confirm');
  await expect(lab.verdict).toContainText('You win');
});

test('each classic game shows a winning move that can be played', async ({ lab }) => {
  for (const game of [
    'misere-nim',
    'staircase-nim',
    'wythoff',
    'lasker',
    'kayles',
    'grundys-game',
    'ruler',
    'mock-turtles',
    'take:1,3,4',
  ]) {
    await lab.open(`game=${game}`);
    await expectLive(lab.game);
  }
});

test('an embed takes rules, says what is only observed, and shows a table', async ({ page, post }) => {
  const rules = 'rules="pile(n) -> pile(n - k) for k in 1..n / 2"';
  await post(
    `${SCRIPT}<grundy-game ${rules} position="1e18 5"></grundy-game><grundy-table ${rules} to="9"></grundy-table>`,
  );
  await expect(page.locator('[part=verdict]')).toContainText('First player wins (observed)');
  await expect(page.locator('.rows .cell')).toHaveText(['0', '0', '1', '0', '2', '1', '3', '0', '4', '2']);
  await page.locator('.rows .cell').nth(4).click();
  await expect(page.locator('[part=mex]')).toContainText('pile(4) has the least value');
});

const labOf = (rules, more = '') => `view=lab&rules=${encodeURIComponent(rules)}${more}`;

async function openLab(lab, fragment) {
  await lab.page.goto(`${lab.site}index.html#${fragment}`);
  await lab.page.getByRole('textbox', { name: 'Rules' }).waitFor();
}

const formulaCard = (page) => page.locator('.card', { has: page.locator('#formula') });

// Codeforces 603C with an even K. Its editorial gives 0, 1, 2, and then 1 for even piles and 0 for odd ones.
const LIEGES = 'let K = 2\npile(n) -> pile(n - 1)\npile(n) -> K * pile(n / 2) if n > 0 and n % 2 == 0';

test('a formula is proved from the table’s start, which one click moves', async ({ lab, page }) => {
  await openLab(lab, labOf(LIEGES));
  await page.getByRole('textbox', { name: 'Check your formula' }).fill('1 - n % K');
  await expect(page.getByText('Counterexample at 0')).toBeVisible();
  await lab.press('Check from 3');
  await expect(formulaCard(page)).toContainText('Proved for every size up to 10¹⁸, where n ≥ 3.');

  // Right in the table, and wrong at one size far out.
  await page.getByRole('textbox', { name: 'Check your formula' }).fill('n == 1e15 ? 0 : 1 - n % K');
  expect(await formulaCard(page).textContent()).not.toContain('Proved');
  await expect(formulaCard(page).locator('.refutation')).toHaveText(
    /Counterexample at 1000000000000000: the SG value is 1\..*0 is the value after a move to\s+pile\(/s,
  );
  await lab.press('Open this position');
  await expect(lab.field).toHaveValue('1000000000000000');
  await page.goBack();
  await expect(formulaCard(page)).toContainText('Counterexample at 1000000000000000');
});

test('a formula that is beyond the prover stays observed, and says why', async ({ lab, page }) => {
  await openLab(lab, 'view=lab&game=ruler&to=65&formula=lowbit(n)');
  await expect(page.getByText(/Observed for n from 0 to \d+\. Not proved/)).toBeVisible(PROVING);
  await expect(formulaCard(page)).toContainText('cannot handle a sum', PROVING);
  await expect(page.getByRole('button', { name: 'Copy for a post' })).toHaveCount(0);
  await lab.press('Check to 260');
  await expect(page.getByText('It holds from 0 to 260.')).toBeVisible();
});

test('rules that fail as they run say so once, at the place', async ({ lab, page }) => {
  await openLab(lab, labOf('pile(n) -> pile(n - 2 ** k) for k in 0..log2(n)', '&formula=n'));
  await expect(page.locator('.editor .wrong')).toHaveText('log2');
  await expect(page.getByRole('heading', { name: 'Pattern' })).toBeHidden();
  await expect(page.getByRole('alert')).toHaveText(/log2\(0\) is not defined/);
});

test('the lab’s table goes into a post as a tag or an iframe', async ({ lab, page, post }) => {
  await openLab(lab, labOf(LIEGES, '&to=8&show=zeros'));
  await lab.press('Share');
  const [tag, iframe] = [await lab.snippet('Tag'), await lab.snippet('iframe')];
  await post(tag);
  await expect(page.locator('.members button')).toHaveText(['0', '3', '5', '7']);
  await post(iframe);
  await expect(page.frameLocator('iframe').locator('.members button')).toHaveText(['0', '3', '5', '7']);
});

test('a lab game joins a lesson that is being written, its image and its offline copy', async ({
  lab,
  page,
}, testInfo) => {
  await lab.open('game=nim&position=2,9');
  const addSlide = async () => {
    await lab.menu('Lesson');
    await lab.addSlide('Board');
    await lab.press('Done');
  };
  await addSlide();
  await page.getByRole('link', { name: 'Lab' }).click();
  await page.getByRole('textbox', { name: 'Rules' }).fill(LIEGES);
  await lab.press('Open on the board');
  await lab.field.fill('2 4');
  await addSlide();
  await expect(page.locator('.lesson-progress small')).toContainText('2 / 2');

  await lab.press('Share');
  await lab.press('Image');
  const image = decodeURIComponent(await page.getByRole('img', { name: 'Preview' }).getAttribute('src'));
  expect(image).toContain('First player wins. XOR 3');
  expect(image).not.toContain('let K = 2');

  await lab.press('Link');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    lab.press('Download an offline copy'),
  ]);
  await download.saveAs(testInfo.outputPath('copy.html'));
  await page.goto(pathToFileURL(testInfo.outputPath('copy.html')).href);
  await lab.press('Back');
  await expect(lab.field).toHaveValue('2 9');
  await lab.press('Next');
  await expect(lab.part('total')).toHaveText('XOR 3');
});

test('what was typed survives Back and a reload in another view', async ({ lab, page }) => {
  await openLab(lab, labOf(LIEGES, '&formula=n'));
  await lab.press('Open on the board');
  await lab.menu('Lesson');
  await lab.addSlide('Board');
  await page.getByRole('textbox', { name: 'Caption' }).fill('Mine');
  await lab.press('Done');
  await expect(page).toHaveURL(/lesson=2\./);
  await page.goBack();
  await lab.press('Open on the board');
  await expect(page.locator('.slide-caption p')).toHaveText('Mine');

  await lab.menu('Judge');
  await expect(page).toHaveURL(/view=judge/);
  await page.reload();
  await page.getByRole('link', { name: 'Lab' }).click();
  await expect(page.getByRole('textbox', { name: 'Rules' })).toHaveValue(LIEGES);
  await expect(page.getByRole('textbox', { name: 'Check your formula' })).toHaveValue('n');
});

/** The functions that take something other than one number. */
const ARGUMENTS = {
  '2, 2': ['min', 'max', 'gcd', 'nim_product'],
  '[2]': ['len', 'sum', 'xor', 'any', 'all', 'sorted', 'reversed'],
  '[2], 2': ['count'],
  '[[2]]': ['product'],
};

test('every line of the help is rules that run', async ({ lab, page }) => {
  await openLab(lab, 'view=lab');
  const lines = await page.locator('.lab .keys code').allTextContents();
  expect(lines.length).toBeGreaterThan(5);
  for (const rules of lines) expect((await table({ rules }, { to: 4 })).values, rules).toContain('1');
  const names = /: ([^.]*)/.exec(await page.locator('.functions').textContent())[1].split(' ');
  for (const name of names) {
    const given = Object.keys(ARGUMENTS).find((each) => ARGUMENTS[each].includes(name)) ?? '2';
    expect(
      (await table({ rules: `p(n) -> p(n - 1) if len([${name}(${given})]) == 1` }, { to: 1 })).values,
    ).toEqual(['0', '1']);
  }
});

test('the pattern follows the range, and its error goes with the mistake', async ({ lab, page }) => {
  await openLab(lab, 'view=lab&game=take:1,2&from=x');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByRole('heading', { name: 'Pattern' }).waitFor({ state: 'hidden' });
  await page.getByRole('textbox', { name: 'From' }).fill('0');
  await expect(page.locator('.formula')).toHaveText('n % 3');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the error of earlier rules goes when the text has another mistake', async ({ lab, page }) => {
  await openLab(lab, labOf('pile(n) -> pile(n)'));
  await expect(page.getByRole('alert')).toHaveText(/repeat a position/);
  const rules = page.getByRole('textbox', { name: 'Rules' });
  await rules.fill('pile(n) -> pile(n -');
  await expect(page.getByRole('alert')).toHaveText(/never closed/);
  await expect(page.getByText('repeat a position')).toBeHidden();
  await rules.fill('pile(n) -> pile(n - 1)');
  await expect(page.getByRole('group', { name: 'Table' })).toBeVisible();
});

test('a game’s name that is typed as rules can be written out', async ({ lab, page }) => {
  await openLab(lab, 'view=lab');
  await page.getByRole('textbox', { name: 'Rules' }).fill('take:1,2');
  await lab.press('Write out its rules');
  await expect(page.getByRole('textbox', { name: 'Rules' })).toHaveValue(/->/);
  await expect(page.locator('.formula')).toHaveText('n % 3');
});

test('the highlight and the colours are in the link, and a bad highlight leaves the rules alone', async ({
  lab,
  page,
}) => {
  await openLab(lab, 'view=lab&game=take:1,2&to=6');
  const field = page.getByRole('textbox', { name: 'Highlight' });
  await field.fill('n +');
  await expect(page.getByRole('alert')).toContainText('column 4');
  await expect(page.locator('.editor .wrong')).toHaveCount(0);
  await field.fill('n>4');
  await page.getByRole('combobox', { name: 'Colour' }).selectOption('outcome');
  await expect(page).toHaveURL(/highlight=n%3E4&color=outcome/);
  await page.reload();
  await expect(page.locator('[part=highlight]')).toHaveText(['2', '0']);
  await expect(page.getByText('P-position')).toBeVisible();
});

test('the table and the pattern are presented, and a clicker goes between them', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openLab(lab, 'view=lab&game=take:1,2&to=26');
  await lab.press('Present');
  const cell = page.locator('.cell').first();
  await expect.poll(async () => (await cell.boundingBox()).height).toBeGreaterThan(60);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.pattern-slide')).toContainText(/n % 3\s*Proved for n ≥ 0/);
  await expect(cell).toBeHidden();
  await page.keyboard.press('PageUp');
  await expect(cell).toBeVisible();
  await expect(page).not.toHaveURL(/controls/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox', { name: 'Highlight' })).toBeVisible();
});

test('a condition is told from an SG value, and is held against who loses', async ({ lab, page }) => {
  // Taking 1 or 2, the player to move loses at the multiples of 3.
  await openLab(lab, labOf('f(n) -> f(n - k) for k in 1..2'));
  for (const [condition, said] of [
    ['n % 3 < 1', 'From 0 to 256, it is true exactly where the player to move loses'],
    ['n % 3 > 0', 'true exactly where the player to move wins'],
    ['n == 0', 'it fails at 3, where the player to move loses'],
    ['n%3==0', 'This is the rule for who loses that the lab found'],
  ]) {
    await page.locator('#formula').fill(condition);
    await expect(formulaCard(page)).toContainText(said, PROVING);
    await expect(formulaCard(page).locator('.refutation')).toBeHidden();
  }
});

test('edited rules keep the position, and Edit brings back what Play hid, over a reload', async ({
  lab,
  page,
}) => {
  const rules = '@title "Chips"\nf(n) -> f(n - 1)';
  await lab.open(`rules=${encodeURIComponent(rules)}`);
  await lab.field.fill('3 2 4 2');
  await expect(lab.verdict).toContainText('First player wins');
  await lab.press('Play');
  await expect(page).toHaveURL(/reveal=none/);
  await page.reload();
  await lab.press('Edit');
  await expect(lab.verdict).toContainText('First player wins');

  await lab.menu('Open its rules');
  await page.getByRole('textbox', { name: 'Rules' }).fill(`${rules}\nf(n) -> f(n - 2)`);
  await page.reload();
  await lab.press('Open on the board');
  await expect(lab.field).toHaveValue('3 2 4 2');

  await page.getByRole('combobox', { name: 'Variants' }).selectOption('nim');
  await lab.press('Share');
  await lab.press('Tag');
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue(
    />A sum of games: Chips\(3 2 4 2\)/,
  );
  await page.keyboard.press('Escape');
  await lab.menu('Open its rules');
  await expect(page.getByRole('textbox', { name: 'Rules' })).toHaveValue(/Chips.*n - 2/s);

  await lab.open('game=nim&position=1,2&mode=play&reveal=none');
  await lab.press('Edit');
  await expect(lab.verdict).toContainText('Who wins?');
});
