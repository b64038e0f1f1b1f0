// Work survives a reload, a closed tab and a slip of the hand.

import { writeFileSync } from 'node:fs';
import { PHONE, Playground, expect, fromGallery, fromMenu } from './fixtures.js';
import { test } from './host.js';

const RULES = 'p(n) -> p(n - k) for k in [2, 5]';
const COINS = '1\n2 3\nHHH\nTTH\n';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const go = (page, name) => page.getByRole('link', { name, exact: true }).click();
const toast = (page) => page.locator('.toast');
const undo = (page) => page.getByRole('button', { name: 'Undo:' }).click();
const captions = (page) => page.locator('.thumbnails small span').allTextContents();

async function newTab(lab, fragment = '') {
  const other = new Playground(await lab.page.context().newPage(), lab.site);
  await other.page.goto(`${lab.site}index.html#${fragment}`);
  return other;
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('header.top', 'drop', { dataTransfer });
}

/** A slide for each position, with the position as its caption. The editor is left open. */
async function writeLesson(lab, title, positions) {
  await lab.menu('Lesson');
  for (const [index, position] of positions.entries()) {
    await lab.field.fill(position);
    await lab.addSlide('Board');
    await box(lab.page, `Caption of slide ${index + 1}`).fill(position);
  }
  await box(lab.page, 'Title').fill(title);
}

/** Large bytes are stored a moment after they arrive, and their record after them. */
const expectStored = (page, key) =>
  expect
    .poll(() => page.evaluate((name) => localStorage.getItem(`grundy-lab.draft/${name}`), key))
    .toContain('"file"');

test.describe('positions', () => {
  test('text with a mistake in it is kept, and so is the game under it', async ({ lab, page }) => {
    await lab.open('game=nim&position=4,9&moves=2:4');
    await lab.field.fill('10 20 3o');
    await expect(page.getByRole('alert')).toBeVisible();
    await page.reload();
    await expect(lab.field).toHaveValue('10 20 3o');
    await expect(page.getByRole('alert')).toBeVisible();
    await go(page, 'E&D');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.goBack();
    await expect(lab.field).toHaveValue('10 20 3o');
    await go(page, 'E&D');
    await go(page, 'Nim');
    await expect(lab.field).toHaveValue('10 20 3o');
    await expect(toast(page)).toHaveCount(0);
    await page.close();

    const next = await newTab(lab);
    await expect(next.field).toHaveValue('10 20 3o');
    await next.press('Go back to it');
    await expect(next.field).toHaveValue('4 4');
    await next.page.reload();
    await expect(next.field).toHaveValue('4 4');
    await expect(next.page).toHaveURL(/moves=2:4/);
  });

  test('a link shows its own position in place of mistyped text, with Undo', async ({ lab, page }) => {
    await lab.open('game=nim&position=4,9');
    await lab.field.fill('4 9 x');
    await expect(page.getByRole('alert')).toBeVisible();
    await lab.open('game=nim&position=4,9');
    await expect(lab.field).toHaveValue('4 9');
    await undo(page);
    await expect(lab.field).toHaveValue('4 9 x');
    await lab.open('game=nim&position=4,9');
    await expect(toast(page)).toBeVisible();
    await go(page, 'E&D');
    await expect(toast(page)).toHaveCount(0);
  });

  test('mistyped text stays with its slide, and with a game given by rules', async ({ lab, page }) => {
    for (const fragment of [`rules=${encodeURIComponent(RULES)}&position=7`, 'lesson=intro&slide=3']) {
      await lab.open(fragment);
      await lab.field.fill('8 x');
      await expect(page.getByRole('alert')).toBeVisible();
      await page.reload();
      await expect(lab.field).toHaveValue('8 x');
      await expect(toast(page)).toHaveCount(0);
    }
    await lab.press('Next');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await lab.press('Back');
    await expect(lab.field).toHaveValue('8 x');
  });

  test('an offer of Undo does not follow into the presenter view', async ({ lab, page }) => {
    await lab.open();
    await lab.field.fill('4 9');
    await lab.open('game=nim&position=1,2');
    await expect(toast(page)).toBeVisible();
    await lab.press('Present');
    await expect(toast(page)).toHaveCount(0);
  });

  test('each game keeps its position and moves, through a switch and a closed tab', async ({ lab, page }) => {
    await lab.open();
    await lab.field.fill('4 9');
    await lab.press('Make this move');
    await go(page, 'E&D');
    await lab.field.fill('6 10');
    await go(page, 'Nim');
    await expect(lab.field).toHaveValue('4 4');
    await expect(toast(page)).toHaveCount(0);
    await page.close();

    const next = await newTab(lab);
    await expect(next.field).toHaveValue('6 10');
    await go(next.page, 'Nim');
    await next.press('Undo');
    await expect(next.field).toHaveValue('4 9');
  });

  test('a position too long for a link survives a reload, and its link owns up elsewhere', async ({
    lab,
    page,
    browser,
  }) => {
    await lab.open('game=nim');
    await lab.paste(lab.field, `${'5 '.repeat(50_000)}9`);
    await expectStored(page, 'board/nim');
    await page.reload();
    await expect(lab.part('total')).toHaveText('XOR 9');
    await go(page, 'E&D');
    await go(page, 'Nim');
    await expect.poll(() => lab.property('size')).toBe(50_001);
    await expect(toast(page)).toHaveCount(0);

    const elsewhere = await browser.newPage();
    await elsewhere.goto(`${lab.site}index.html#game=nim&position=1,2`);
    await expect(box(elsewhere, 'Position')).toHaveValue('1 2');
    await elsewhere.goto(page.url());
    await expect(toast(elsewhere)).toContainText('not saved in this browser');
    await elsewhere.close();
  });

  test('a link shows what it says, and what it replaced comes back, even after a reload', async ({
    lab,
    page,
  }) => {
    await lab.open();
    await lab.field.fill('4 9');
    await lab.open('game=nim&position=1,x');
    await lab.open('game=nim&position=2,2');
    await expect(lab.field).toHaveValue('2 2');
    await undo(page);
    await expect(lab.field).toHaveValue('4 9');

    await drop(page, 'position.txt', '# Grundy Lab position: nim\n7 7\n');
    await expect(lab.field).toHaveValue('7 7');
    await page.reload();
    await lab.menu('Recently replaced');
    await page.getByRole('listitem').filter({ hasText: 'Nim: 4 9' }).getByRole('button').click();
    await expect(lab.field).toHaveValue('4 9');
    await undo(page);
    await expect(lab.field).toHaveValue('7 7');
  });

  test('a game of typed rules is found again', async ({ lab, page }) => {
    await lab.open(`rules=${encodeURIComponent(RULES)}`);
    await lab.field.fill('11 12');
    await go(page, 'Nim');
    await fromGallery(page, 'A game given by rules');
    await expect(lab.field).toHaveValue('11 12');
  });

  test('keys do not reach a board that is out of sight', async ({ lab, page }) => {
    await lab.open('game=nim&position=4,9');
    await fromMenu(page, 'Judge');
    await page.keyboard.press('p');
    await go(page, 'Board');
    await expect(lab.field).toHaveValue('4 9');
  });
});

test.describe('rules', () => {
  async function typeRules(lab) {
    await lab.open();
    await go(lab.page, 'Lab');
    await box(lab.page, 'Rules').fill(RULES);
    await box(lab.page, 'Check your formula').fill('n % 7');
    await box(lab.page, 'To').fill('40');
  }

  async function expectRules(page) {
    await expect(box(page, 'Rules')).toHaveValue(RULES);
    await expect(box(page, 'Check your formula')).toHaveValue('n % 7');
    await expect(box(page, 'To')).toHaveValue('40');
  }

  test('they survive a closed tab, with the formula and the range', async ({ lab, page }) => {
    await typeRules(lab);
    await page.close();
    const next = await newTab(lab);
    await go(next.page, 'Lab');
    await expectRules(next.page);
  });

  test('the last edit of long rules survives a reload during a search', async ({ lab, page }) => {
    const long = `# ${'long '.repeat(600)}\np(n) -> p(a) + p(n - a - 3) for a in 0..n - 3 if a % 5 != 1`;
    await page.goto(`${lab.site}index.html#view=lab&to=3000000&rules=${encodeURIComponent(long)}`);
    await lab.button('Cancel').first().waitFor();
    await box(page, 'Rules').press('Control+End');
    await page.keyboard.type('2');
    await page.reload();
    await expect(box(page, 'Rules')).toHaveValue(`${long}2`);
    await expect(toast(page)).toHaveCount(0);
  });

  test('whatever takes their place can be undone', async ({ lab, page }) => {
    const presets = page.getByRole('combobox', { name: 'Presets' });
    await typeRules(lab);
    for (const replace of [
      async () => {
        await presets.selectOption({ label: 'Take a square' });
        await presets.selectOption('kayles');
      },
      async () => {
        await go(page, 'Board');
        await fromGallery(page, 'Lasker’s Nim');
        await lab.menu('Open its rules');
      },
      () => drop(page, 'other.rules', 'q(n) -> q(n - 1)'),
      () => page.goto(`${lab.site}index.html#view=lab&game=take:1,2`),
    ]) {
      await replace();
      await expect(box(page, 'Rules')).not.toHaveValue(RULES);
      await undo(page);
      await expectRules(page);
    }
    await box(page, 'Rules').fill('');
    await undo(page);
    await expectRules(page);
  });

  test('"Open on the board" and then "Open its rules" returns to them whole', async ({ lab, page }) => {
    await typeRules(lab);
    await lab.press('Open on the board');
    await lab.menu('Open its rules');
    await expectRules(page);
  });
});

test.describe('the judge', () => {
  test('a double click on Example or Clear does not press the other too', async ({ lab, page }) => {
    await lab.button('Example').dblclick({ delay: 50 });
    await expect(box(page, 'Input')).toHaveValue(/HHH/);
    await lab.button('Clear').dblclick({ delay: 50 });
    await expect(box(page, 'Input')).toHaveValue('');
  });

  test.beforeEach(async ({ lab, page }) => {
    await lab.open();
    await fromMenu(page, 'Judge');
  });

  test('its input, format and output survive a closed tab', async ({ lab, page }) => {
    await box(page, 'Input').fill('1\n2\n1 4\n');
    await lab.press('luogu-p2148 (E&D)');
    await box(page, 'Your output').fill('NO');
    await page.close();
    const next = await newTab(lab, 'view=judge');
    await expect(box(next.page, 'Input')).toHaveValue('1\n2\n1 4\n');
    await expect(next.page.getByText('expected “YES”, but yours is “NO”')).toBeVisible();
  });

  test('a long paste survives a key press, a reload, Clear and another file', async ({ lab, page }) => {
    const read = page.getByText('Cases: 5,000');
    await lab.paste(box(page, 'Input'), `5000\n${'2 3\nHHH\nTTH\n'.repeat(5000)}`);
    await box(page, 'Input').press('x');
    await box(page, 'Input').press('Backspace');
    await expect(read).toBeVisible();
    await expectStored(page, 'input/judge');
    await page.reload();
    await expect(read).toBeVisible();
    for (const replace of [
      () => lab.press('Clear'),
      () => drop(page, '1.in', COINS),
      () => box(page, 'Input').fill(COINS),
    ]) {
      await replace();
      await expect(read).toBeHidden();
      await undo(page);
      await expect(read).toBeVisible();
    }
  });

  test('a file too large for localStorage survives, and old ones do not pile up', async ({
    lab,
    page,
  }, testInfo) => {
    writeFileSync(testInfo.outputPath('big.in'), `1\n4000001\n${'8 '.repeat(4_000_001)}\n`);
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      lab.button('Open a file').first().click(),
    ]);
    await chooser.setFiles(testInfo.outputPath('big.in'));
    await expectStored(page, 'input/judge');
    await page.reload();
    await expect(box(page, 'Input')).toHaveAttribute('placeholder', /big\.in, 8,000,013 bytes/);

    for (let round = 0; round < 6; round++) await lab.paste(box(page, 'Input'), `${round} `.repeat(20_000));
    const files = () =>
      new Promise((resolve) => {
        indexedDB.open('grundy-lab').onsuccess = ({ target }) => {
          const counting = target.result.transaction('files').objectStore('files').count();
          counting.onsuccess = () => resolve(counting.result);
        };
      });
    await expect.poll(() => page.evaluate(files)).toBe(4);
  });
});

test.describe('lessons', () => {
  test('a double click copies or adds a slide once', async ({ lab, page }) => {
    await writeLesson(lab, 'Week 1', ['1 2', '3 4']);
    await lab.button('Duplicate the slide').dblclick({ delay: 50 });
    expect(await captions(page)).toEqual(['1 2', '3 4', '3 4']);
    // Under a long list the button stays where it is.
    await lab.open('lesson=intro');
    await lab.menu('Lesson');
    const { length } = await captions(page);
    await lab.button('Text').dblclick({ delay: 50 });
    expect(await captions(page)).toHaveLength(length + 1);
  });

  test('the error of a lesson that cannot be read stays behind with its link', async ({ lab, page }) => {
    await lab.open('lesson=1.abc');
    for (const place of ['E&D', 'Judge']) {
      await expect(page.getByRole('alert')).toContainText('cannot be read');
      await (place === 'Judge' ? fromMenu : go)(page, place);
      await expect(page.getByRole('alert')).toHaveCount(0);
      await page.goBack();
      await expect(page).toHaveURL(/lesson=1\.abc/);
    }
  });

  test.beforeEach(({ lab }) => lab.open());

  test('a lesson survives a closed tab, and is listed, deleted, brought back and reopened', async ({
    lab,
    page,
  }) => {
    await writeLesson(lab, 'Week 1', ['1 2', '3 4']);
    await page.close();
    const next = await newTab(lab);
    await next.menu('Lesson');
    await next.press('Delete the lesson “Week 1”');
    await expect(next.page.getByText('Saved lessons')).toHaveCount(0);
    await undo(next.page);
    await next.button('Close the lesson').last().click();
    await next.page.getByRole('button', { name: 'Week 1 2 slides' }).click();
    await expect(next.page.locator('.slide-caption p')).toHaveText('1 2');
    await expect(next.field).toHaveValue('1 2');
  });

  test('Remove, a double click on it and "Save to the slide" are undone, and later edits stay', async ({
    lab,
    page,
  }) => {
    await writeLesson(lab, 'Week 1', ['1 2', '3 4', '5 6']);
    await lab.thumbnail(1).click();
    await lab.button('Remove the slide').dblclick();
    expect(await captions(page)).toEqual(['3 4', '5 6']);
    await lab.press('Remove the slide');
    await box(page, 'Caption of slide 1').fill('Later');
    await undo(page);
    await undo(page);
    expect(await captions(page)).toEqual(['1 2', '3 4', 'Later']);

    await lab.thumbnail(3).click();
    await lab.field.fill('7 8');
    await lab.press('Save to the slide');
    await expect(lab.thumbnail(3)).toHaveAccessibleName('3. Nim · 7 8: Later');
    await undo(page);
    await expect(lab.thumbnail(3)).toHaveAccessibleName('3. Nim · 5 6: Later');
  });

  test('its link shows the link’s lesson, and neither that nor a cut one harms the draft', async ({
    lab,
    page,
  }) => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await writeLesson(lab, 'Week 1', ['1 2', '3 4']);
    await lab.press('Copy its link');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await lab.press('Remove the slide');
    await box(page, 'Title').fill('Shorter');
    await page.goto(link);
    await expect(page.locator('.lesson-progress small')).toHaveText('Week 1 1 / 2');
    await page.goto(link.slice(0, -20));
    await expect(page.getByRole('alert')).toContainText('cut short');
    await lab.menu('Lesson');
    await expect(page.locator('.entries .entry span')).toHaveText(['Shorter']);
  });

  test('Back after a reload does not undo the writing', async ({ lab, page }) => {
    await writeLesson(lab, 'First', ['1 2']);
    await go(page, 'E&D');
    await box(page, 'Title').fill('Second');
    await page.reload();
    await expect(box(page, 'Title')).toHaveValue('Second');
    await page.goBack();
    await expect(lab.field).toHaveValue('1 2');
    await expect(page.locator('.lesson-progress small')).toContainText('Second');
  });

  test('an edit to a slide’s board says that it is not in the slide, until it is saved', async ({
    lab,
    page,
  }) => {
    const bar = page.getByRole('navigation', { name: 'Lesson' });
    await writeLesson(lab, 'Week 1', ['1 2']);
    await lab.press('Done');
    await expect(bar).not.toContainText('not in the slide');
    await lab.field.fill('8 8');
    await expect(bar).toContainText('Changes are not in the slide');
    await lab.press('Edit the lesson');
    await lab.press('Save to the slide');
    await expect(bar).not.toContainText('not in the slide');
    await expect(lab.thumbnail(1)).toHaveAccessibleName(/Nim · 8 8/);
  });

  test('a game on a slide survives PageDown, a reload and PageUp, until it is started again', async ({
    lab,
    page,
  }) => {
    await lab.open('lesson=intro&slide=6');
    await lab.field.fill('4 9');
    await page.keyboard.press('PageDown');
    await expect(lab.field).toHaveValue('1 3 5 7');
    await page.keyboard.press('PageUp');
    await lab.press('Start the slide again');
    await expect(lab.field).toHaveValue('3 4 5');
    await undo(page);
    await expect(lab.field).toHaveValue('4 9');

    await lab.open('lesson=intro');
    await lab.clickStone(1, 2);
    await expect.poll(() => lab.property('moves')).toMatch(/ /);
    const moves = await lab.property('moves');
    await page.keyboard.press('PageDown');
    await page.reload();
    await expect(lab.field).toHaveValue('5 5');
    await page.keyboard.press('PageUp');
    await expect.poll(() => lab.property('moves')).toBe(moves);

    await lab.open('lesson=intro');
    await expect(lab.field).toHaveValue('3 4 5');
  });

  test('two tabs keep each other’s lessons, and each other’s edits of one lesson', async ({ lab, page }) => {
    const other = await newTab(lab, 'game=e-and-d');
    await writeLesson(lab, 'Mine', ['1 2']);
    await writeLesson(other, 'Theirs', ['3 4']);
    await other.page.getByText('Saved lessons (2)').click();
    await other.page.getByRole('button', { name: 'Mine 1 slide' }).click();
    await other.menu('Lesson');
    await box(other.page, 'Caption of slide 1').fill('From the other tab');
    await expect(box(page, 'Caption of slide 1')).toHaveValue('From the other tab');
    await box(page, 'Title').fill('Ours');
    await page.reload();
    await expect(page.locator('main')).toContainText(/From the other tab.*Ours/s);
  });
});

test.describe('storage', () => {
  test('one tab’s rules are set aside when another writes over them', async ({ lab, page }) => {
    await page.goto(`${lab.site}index.html#view=lab`);
    await box(page, 'Rules').waitFor();
    const other = await newTab(lab, 'view=lab');
    await box(other.page, 'Rules').fill(RULES);
    await expect
      .poll(() => page.evaluate(() => localStorage.getItem('grundy-lab.draft/lab/lab')))
      .toContain(RULES);
    await box(page, 'Check your formula').fill('n');
    await expect(toast(page)).toContainText('from another tab');
    await undo(page);
    await expect(box(page, 'Rules')).toHaveValue(RULES);
  });

  test('where it is refused, the page says what is not kept, and still undoes', async ({
    page,
    post,
    site,
  }) => {
    await post(`<iframe sandbox="allow-scripts" width="1100" height="700" src="${site}index.html"></iframe>`);
    const frame = page.frameLocator('iframe');
    await expect(box(frame, 'Position')).not.toHaveValue('');
    await expect(toast(frame)).toHaveCount(0);
    await box(frame, 'Position').fill('4 9');
    await expect(toast(frame)).toContainText('refuses storage, so your position will not be kept');
    await fromMenu(frame, 'Judge');
    await new Playground(frame).paste(box(frame, 'Input'), `5000\n${'2 3\nHHH\nTTH\n'.repeat(5000)}`);
    await expect(toast(frame)).toContainText('position and judge input');
    await frame.getByRole('button', { name: 'Clear' }).click();
    await undo(frame);
    await expect(frame.getByText('Cases: 5,000')).toBeVisible();
    await go(frame, 'Board');
    await go(frame, 'E&D');
    await go(frame, 'Nim');
    await expect(box(frame, 'Position')).toHaveValue('4 9');
  });

  test('where it is full, the page says so until there is room', async ({ lab, page }) => {
    await lab.open();
    await page.evaluate(() => {
      for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {
          // The next piece is smaller.
        }
      }
    });
    await lab.menu('Lesson');
    await lab.addSlide('Board');
    await expect(toast(page)).toContainText('storage is full, so your lesson will not be kept');
    await page.evaluate(() => localStorage.removeItem('filler'));
    await box(page, 'Title').fill('Kept');
    await expect(toast(page)).toHaveCount(0);
  });

  test('damaged and later records are reported, and never written over', async ({ lab, page }) => {
    const later = '{"version":2,"anything":"else"}';
    const damaged = ['{"version":1,"sav', 'null', '{"version":1,"saved":5,"value":{"title":7}}'];
    await lab.open();
    await page.evaluate(
      (items) =>
        Object.entries(items).forEach(([key, text]) => localStorage.setItem(`grundy-lab.draft/${key}`, text)),
      { 'lab/lab': later, 'board/nim': damaged[0], 'input/judge': damaged[1], 'lesson/a': damaged[2] },
    );
    await lab.open();
    await expect(toast(page)).toContainText('damaged');
    await lab.field.fill('4 9');
    await lab.menu('Lesson');
    await lab.press('Done');
    await fromMenu(page, 'Judge');
    await box(page, 'Input').fill(COINS);
    await go(page, 'Lab');
    await expect(toast(page)).toContainText('later version');
    await box(page, 'Rules').fill(RULES);
    await expect(toast(page)).toContainText('rules and formula will not be kept');
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect(stored['grundy-lab.draft/lab/lab']).toBe(later);
    expect(Object.values(stored)).toEqual(expect.arrayContaining(damaged));
  });
});

test.describe('at 320 px', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('the page’s views, dialogs and notices fit', async ({ lab, page }) => {
    const expectFit = async () => {
      const overflows = await page
        .locator('html, .sheet, .slide-form, .ways, .card, .toast')
        .evaluateAll((all) =>
          all
            .filter((each) => each.checkVisibility())
            .filter(
              (each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > 321,
            )
            .map((each) => each.className),
        );
      expect(overflows).toEqual([]);
    };
    await lab.open('lesson=intro');
    await lab.menu('Lesson');
    await box(page, 'Title').fill('W'.repeat(80));
    await lab.press('Remove the slide');
    await page.getByText('Saved lessons').click();
    await expectFit();
    await lab.press('Close the lesson');
    await expectFit();
    await page.getByRole('button', { name: 'WWW' }).first().click();
    await lab.press('Done');
    await lab.field.fill('1 2');
    await expectFit();
    for (const item of ['Recently replaced', 'Keys']) {
      await lab.menu(item);
      await expectFit();
      await lab.press('Close');
    }
    await lab.press('Share');
    for (const format of ['Link', 'Tag', 'iframe', 'Hugo', 'Image', 'Table', 'Judge input']) {
      await lab.press(format);
      await expectFit();
    }
    await lab.press('Close');
    await fromMenu(page, 'Judge');
    await box(page, 'Input').fill('1\n2\n1 4\n');
    await lab.press('hdu-5795 (A Simple Nim)');
    await box(page, 'Your output').fill('W'.repeat(80));
    await expectFit();
    await lab.press('Open case 1');
    await lab.field.fill('2 2');
    await expectFit();
    await go(page, 'Lab');
    await page.getByText('The language').click();
    await page.locator('.formula').waitFor();
    await expectFit();
    await lab.menu('Present');
    await expectFit();
  });
});
