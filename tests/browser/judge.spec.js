// Contest input in the page and through the package.

import { readFileSync, writeFileSync } from 'node:fs';
import { analyze, judge } from 'grundy-lab';
import { expect, test } from './fixtures.js';

const FORMATS = ['luogu-p2148', 'luogu-p2594', 'spoj-pebbmov', 'poj-1740', 'hdu-5795'];
const sample = (file) => readFileSync(`tests/cases/judge/${file}`, 'utf8');
const casesOf = (file) => JSON.parse(readFileSync(`tests/cases/${file}.json`, 'utf8')).cases;
const input = (page) => page.getByRole('textbox', { name: 'Input' });
const verdicts = (page) => page.locator('.cases code');

async function openFile(lab, path) {
  const [chooser] = await Promise.all([
    lab.page.waitForEvent('filechooser'),
    lab.button('Open a file').first().click(),
  ]);
  await chooser.setFiles(path);
}

test.beforeEach(async ({ lab }) => {
  await lab.open();
  await lab.menu('Judge');
});

test('every case holds in the built wasm', async () => {
  for (const format of FORMATS)
    expect(await judge(format, sample(`${format}.in`))).toBe(sample(`${format}.out`));
  for (const { game, format, input: text, ...expected } of [
    ...casesOf('typed-input'),
    ...casesOf('judge-input'),
  ]) {
    const reading = game
      ? analyze(game, text).then(({ position }) => ({ position }))
      : judge(format, Buffer.from(`\ufeff${text}`, 'utf16le')).then((output) => ({ output }));
    const found = await reading.catch(({ code, line, column, args }) => ({
      code,
      line,
      column,
      case: args.case,
    }));
    expect(found, text).toEqual(expected);
  }
});

test('a long judge reports progress, and can be cancelled', async () => {
  const controller = new AbortController();
  const judging = judge('poj-1740', '2\n1 1\n'.repeat(5_000_000), {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(judging).rejects.toMatchObject({ name: 'AbortError' });
});

test('it asks which format is meant, finds the case that differs, and opens it', async ({ lab, page }) => {
  await input(page).fill(sample('luogu-p2148.in'));
  await expect(page.getByText('fits several formats')).toBeVisible();
  await expect(verdicts(page)).toHaveCount(0);
  await lab.press('luogu-p2148 (E&D)');
  await expect(verdicts(page)).toHaveText(['YES', 'NO']);

  const yours = page.getByRole('textbox', { name: 'Your output' });
  for (const [output, finding] of [
    ['YES \r\n\r\nNO', 'agrees on every case'],
    ['YES', 'ends before case 2'],
    ['YES\nNO\nNO', 'goes on after the last case'],
    ['Yes\nNO', 'Case 1 differs: expected “YES”, but yours is “Yes”'],
  ]) {
    await yours.fill(output);
    await expect(page.getByText(finding)).toBeVisible();
  }
  await lab.press('Open case 1');
  await expect(lab.field).toHaveValue('1 2 3 1');
  await expect(lab.part('best-move')).toHaveText('Discard pile 1 and split pile 2 into 1 and 1.');
  await lab.press('Next');
  await expect(lab.field).toHaveValue('1 1 1 1 1 1');
  await lab.press('All cases');
  await expect(input(page)).toHaveValue(sample('luogu-p2148.in'));
});

test('a damaged input is pointed at, in either language', async ({ lab, page }) => {
  await input(page).fill('32\n3\nHHH\nHHH\n');
  await lab.press('luogu-p2594 (Coin grid)');
  await expect(page.getByRole('alert')).toContainText(
    'Case 1, line 3, column 1: expected the number of columns',
  );
  await lab.press('中文');
  await expect(page.getByRole('alert')).toContainText('第 1 组数据，第 3 行第 1 列：这里应该是列数');
});

test('a dropped UTF-16 file is read', async ({ page }) => {
  const bytes = [...Buffer.from(`\ufeff${sample('luogu-p2594.in').replaceAll('\n', '\r\n')}`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(all)], '1.in'));
    return transfer;
  }, bytes);
  await page.dispatchEvent('header.top', 'drop', { dataTransfer });
  await expect(page.getByText('Only luogu-p2594')).toBeVisible();
  await expect(verdicts(page)).toHaveText(['=_=', '-_-', '-_-']);
});

test('a case of contest size opens, and is saved as a file that opens again', async ({
  lab,
  page,
}, testInfo) => {
  const [test1, saved] = ['1.in', 'saved.txt'].map((name) => testInfo.outputPath(name));
  writeFileSync(test1, `2\n1\n5\n999999\n${'1000000001 '.repeat(999_998)}7\n`);
  await openFile(lab, test1);
  await lab.press('hdu-5795 (A Simple Nim)');
  await expect(verdicts(page)).toHaveCount(2);
  await page.getByRole('button', { name: 'Case 2' }).click();
  await expect(lab.part('best-move')).toHaveText('Take all of pile 999999.');

  const [download] = await Promise.all([page.waitForEvent('download'), lab.press('Save it as a file')]);
  await download.saveAs(saved);
  await lab.open('game=nim');
  await page.getByLabel('More', { exact: true }).click();
  await openFile(lab, saved);
  await expect(lab.part('total')).toHaveText('XOR 8');
  expect([await lab.property('game'), await lab.property('size')]).toEqual(['simple-nim', 999_999]);
});

test('a file past the limit is refused at once', async ({ lab, page }, testInfo) => {
  writeFileSync(testInfo.outputPath('huge.in'), Buffer.alloc(128 * 2 ** 20 + 1));
  await openFile(lab, testInfo.outputPath('huge.in'));
  await expect(page.getByRole('alert')).toContainText('limit of 128 MB');
});

test('a position is copied out as judge input', async ({ lab, page }) => {
  for (const [fragment, inputs] of [
    ['game=coin-grid&position=HHH/TTH', ['1\n2 3\nHHH\nTTH\n']],
    ['game=simple-nim&position=7,1&moves=1:1+2+4', ['1\n4\n1 2 4 1\n']],
    ['game=moving-pebbles&position=2,1,3', ['3 2 1 3\n', '3\n2 1 3\n0\n']],
  ]) {
    await lab.open(fragment);
    await lab.press('Share');
    await lab.press('Judge input');
    expect(
      await page
        .getByRole('textbox', { name: 'Text to copy' })
        .evaluateAll((all) => all.map((each) => each.value)),
    ).toEqual(inputs);
  }
});

test('judge input is not offered for parts that no format can hold', async ({ lab, page }) => {
  for (const rules of ['bar(w, h) -> pile(h); pile(n) -> 0', 'a(n) -> b(n); b(n) -> 0', 'box(a, b) -> 0']) {
    await lab.open(`rules=${encodeURIComponent(rules)}`);
    await lab.press('Share');
    await lab.press('Judge input');
    await expect(page.getByText('no contest format can hold them')).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveCount(0);
  }
});

test('the judge’s answer is shown only while the board has its case', async ({ lab, page }) => {
  const bar = page.getByRole('region', { name: 'Judge' });
  await input(page).fill(sample('luogu-p2148.in'));
  await lab.press('luogu-p2148 (E&D)');
  await page.getByRole('button', { name: 'Case 1' }).click();
  for (const change of [() => lab.field.fill('1 1'), () => lab.press('Make this move')]) {
    await expect(bar).toContainText('expects YES');
    await change();
    await expect(bar).toContainText('no longer case 1');
    await expect(bar).not.toContainText('YES');
    await lab.press('Undo');
  }
  await lab.press('Next');
  await expect(bar).toContainText('expects NO');
});

test('an error goes once its cause has', async ({ lab, page }, testInfo) => {
  await lab.press('Example');
  writeFileSync(testInfo.outputPath('binary.out'), Buffer.from([0xff, 0xfe, 0x00, 0xd8, 0x00]));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    lab.button('Open a file').last().click(),
  ]);
  await chooser.setFiles(testInfo.outputPath('binary.out'));
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByRole('textbox', { name: 'Your output' }).fill('=_=\n-_-\n-_-');
  await expect(page.getByText('agrees on every case')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('on a phone, a result and an opened case are in sight', async ({ lab, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await lab.paste(input(page), `5000\n${'2 3\nHHH\nTTH\n'.repeat(5000)}`);
  await expect(page.getByText('Cases: 5,000')).toBeInViewport();
  await page.getByRole('textbox', { name: 'Your output' }).click();
  await lab.paste(page.getByRole('textbox', { name: 'Your output' }), '=_=\n'.repeat(6000));
  await expect(page.getByText('Case 1 differs')).toBeInViewport({ ratio: 1 });
  await lab.press('Open case 1');
  await expect(page.getByText('The judge expects')).toBeInViewport();
});

test('input that fits no format opens as one position of the typed rules on the board', async ({
  lab,
  page,
}) => {
  const rules = 'pile(n) -> pile(n - k) for k in 1..2';
  await lab.open(`rules=${encodeURIComponent(rules)}&position=4&ending=misere`);
  await lab.menu('Judge');
  await input(page).fill('7 8 9');
  await page.getByRole('button', { name: /^One position of/ }).click();
  await expect(page.locator('grundy-game')).toHaveJSProperty('rules', rules);
  await expect(page.locator('grundy-game')).toHaveJSProperty('position', '7 8 9');
  await expect(page.locator('grundy-game')).toHaveJSProperty('ending', 'misere');
});

test('a file of rules that cannot be read is named, and the page stays as it is', async ({ lab, page }) => {
  await lab.open('game=nim&position=3,5');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.of(0x70, 0xff, 0xff, 0x81)], 'game.rules'));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
  await expect(page.locator('.toast')).toContainText(/game\.rules was not opened\. .*UTF-8/);
  await expect(lab.verdict).toBeVisible();
});
