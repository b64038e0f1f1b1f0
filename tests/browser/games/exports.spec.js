// Every format of Share for every game. What is exported is opened again, and must say what the solver says.

import { readFileSync } from 'node:fs';
import { leaksOf } from './leaks.js';
import { shared, visit } from './sharing.js';
import { expect, faultsOf, lacks, OFFLINE, sightOf, test, VERDICTS, wordFaults } from './sight.js';
import { ALONE, SETTINGS } from './subjects.js';

/** Runs in the page. */
async function coloursIn(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return new Set(new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer)).size;
}

const attributesIn = (text) => text.match(/\b(?!src=|script=|fallback=)[a-z]+="[^"]*"/g);

function textFaults({ texts, stills }, { known }, lang) {
  return [
    ...Object.values(stills).flatMap(({ words }) => [
      ...wordFaults(words, lang),
      lacks(words.join(' '), VERDICTS[lang][known.winner]),
    ]),
    /\b(NaN|undefined)\b/.test(stills.SVG.markup) && 'has a broken image',
    // `npm run test:blogs` shows that Hugo turns these attributes into that tag.
    lacks(attributesIn(texts.hugo).join(' '), attributesIn(texts.tag).join(' ')),
    lacks(texts.markdown, `](${texts.link})`),
  ];
}

async function liveFaults(game, { known }, lang) {
  const sight = await sightOf(game);
  const position = await game.evaluate((element) => element.analysis?.position);
  return [
    ...faultsOf(sight, lang),
    lacks(sight.parts.verdict?.[0], VERDICTS[lang][known.winner]),
    position !== known.position && `shows ${position}`,
  ];
}

test('the offline copy exports every game in every format, in Chinese', async ({ page, report }) => {
  await page.goto(`${OFFLINE}#game=nim`);
  await page.locator('[part=verdict]').waitFor();
  for (const subject of ALONE)
    report(subject.name, textFaults(await shared(page, { ...subject.keys, lang: 'zh' }), subject, 'zh'));
});

for (const [setting, subjects] of Object.entries(SETTINGS)) {
  test(`every export opens again, ${setting} @slow`, async ({ page, lab, post, report }) => {
    await lab.open('game=nim');
    const live = [];
    for (const subject of subjects) {
      const exported = await shared(page, subject.keys);
      const [download] = await Promise.all([page.waitForEvent('download'), lab.press('Download PNG')]);
      const png = readFileSync(await download.path());
      const colours = await page.evaluate(coloursIn, png.toString('base64'));
      report(subject.name, textFaults(exported, subject, 'en'), colours < 20 && 'has a blank PNG');
      live.push({ subject, ...exported.texts });
    }
    for (const { subject, link } of live) {
      await page.evaluate(visit, new URL(link).hash);
      report(`${subject.name}, link`, await liveFaults(lab.game, subject, 'en'));
    }
    // Each has a page to itself, or another's script could make up for too small a one.
    for (const { subject, tag, iframe } of live) {
      await post(tag + iframe);
      const framed = page.frameLocator('iframe').locator('grundy-game');
      report(`${subject.name}, tag`, await liveFaults(lab.game, subject, 'en'));
      report(`${subject.name}, iframe`, await liveFaults(framed, subject, 'en'));
    }
  });

  test(`no export shows what \`reveal\` hides, ${setting} @slow`, async ({ page, lab, report }) => {
    await lab.open('game=nim');
    for (const subject of subjects) {
      for (const reveal of ['none', 'winner', 'values', 'reason']) {
        const { texts, stills } = await shared(page, { ...subject.keys, reveal });
        const place = `${subject.name}, ${reveal}`;
        for (const [format, still] of Object.entries(stills))
          report(`${place}, ${format}`, leaksOf(still, reveal, subject));
        for (const format of ['link', 'tag', 'iframe', 'hugo'])
          report(`${place}, ${format}`, lacks(texts[format].replaceAll('"', ''), `reveal=${reveal}`));
      }
    }
  });
}

test('a question is shared as a tag, an iframe and a shortcode', async ({ page, lab, post }) => {
  // 3 ^ 5 = 6.
  await lab.open('game=nim&position=3,5');
  await lab.press('Share');
  await lab.press('iframe');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('ask-value');
  await page.locator('.probe grundy-quiz [part=prompt]').first().waitFor({ state: 'attached' });
  expect(await lab.snippet('Hugo')).toMatch(/element="quiz" game="nim" position="3 5" ask="value"/);
  await post((await lab.snippet('Tag')) + (await lab.snippet('iframe')));
  for (const host of [page, page.frameLocator('iframe')]) {
    await host.getByRole('textbox').last().fill('6');
    await host.getByRole('textbox').last().press('Enter');
    await expect(host.locator('[part=verdict]')).toContainText('Right!');
  }
});
