// `npm run test:blogs`: real Hexo and Hugo sites, built from the Share dialog's own snippets.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, onPath, root, run } from '../../scripts/run.mjs';
import { serve } from '../../scripts/serve.mjs';
import { expect } from '../browser/fixtures.js';
import { expectLive } from '../browser/host.js';
import { test } from './project.js';

/** They hold marks that Markdown and the template engines would act on. */
const RULES = encodeURIComponent(
  '# {{ a }} {% b %} "c" <d> &amp; \\\npile(n) -> pile(n - k * k) for k in [1, 2 * 1]',
);

const BOARDS = [
  { link: `rules=${RULES}&position=4,8`, position: '4 8' },
  { link: 'game=simple-nim&position=7,9&moves=2:1+1+7%204:3', position: '7 1 1 3' },
  { link: 'game=e-and-d&position=1,4', position: '1 4' },
  { link: 'game=coin-grid&position=HHH/TTH', position: 'HHH/TTH' },
];

const scriptsIn = (folder) =>
  Object.fromEntries(
    ['grundy-lab.js', 'grundy-lab.core.js'].map((name) => [
      join(folder, name),
      readFileSync(join(root, 'dist', name)),
    ]),
  );

async function postOf(lab, format) {
  const paragraphs = [];
  for (const { link } of BOARDS) {
    await lab.open(link);
    await lab.press('Share');
    paragraphs.push(`Some *prose*, ${await lab.snippet('Markdown')}，and more.`, await lab.snippet(format));
  }
  await lab.page.getByRole('combobox', { name: 'Show' }).selectOption('ask-winner');
  paragraphs.push(await lab.snippet(format));
  await lab.page.goto(`${lab.site}index.html#view=lab&rules=${RULES}&to=5`);
  await expect(lab.page.locator('grundy-table .cell')).toHaveCount(6);
  await lab.press('Share');
  paragraphs.push(await lab.snippet(format));
  return `---\ntitle: Games\n---\n\n${paragraphs.join('\n\n')}\n`;
}

async function expectSite(lab, folder, path) {
  const { page } = lab;
  const site = await serve(folder, 0);
  await page.goto(site.url + path);
  expect(await page.locator('grundy-table').getAttribute('rules')).toBe(decodeURIComponent(RULES));
  const links = await page.locator('article > p > a').evaluateAll((all) => all.map((link) => link.href));
  await expect(page.locator('article em')).toHaveCount(BOARDS.length);
  await expect(page.locator('grundy-table .cell')).toHaveText(['0', '1', '0', '1', '2', '0']);
  const asked = () => page.locator('grundy-quiz').evaluate((quiz) => quiz.question?.position);
  await expect.poll(asked).toBe(BOARDS.at(-1).position);
  for (const [index, { position }] of BOARDS.entries()) {
    const game = page.locator('grundy-game').nth(index);
    await expect.poll(() => game.evaluate((element) => element.analysis?.position)).toBe(position);
    await expectLive(game);
  }
  for (const [index, { position }] of BOARDS.entries()) {
    await lab.open(links[index].split('#')[1]);
    await expect(lab.field).toHaveValue(position);
  }
  site.close();
}

test('Hexo', async ({ lab, project }) => {
  const frame = readFileSync(join(root, 'dist/embed.html'), 'utf8');
  project.write({
    'package.json': '{ "private": true, "hexo": { "version": "7.3.0" } }',
    '_config.yml': 'theme: plain\npermalink: :title/\nskip_render: lab/**\n',
    'themes/plain/layout/post.njk':
      '<!doctype html><html lang="en"><article>{{ page.content | safe }}</article>',
    ...scriptsIn('source'),
    'source/lab/embed.html': frame,
    'source/_posts/games.md': await postOf(lab, 'Tag'),
  });
  project.run('npm', 'install', 'hexo@7.3', 'hexo-renderer-marked@6');
  project.run('npx', 'hexo', 'generate');
  expect(readFileSync(join(project.folder, 'public/lab/embed.html'), 'utf8')).toBe(frame);
  await expectSite(lab, join(project.folder, 'public'), 'games/');
});

function hugo() {
  const cached = join(cache, 'hugo/bin/hugo');
  if (!onPath('hugo') && !existsSync(cached))
    run('micromamba', ['create', '-q', '-y', '-p', join(cache, 'hugo'), '-c', 'conda-forge', 'hugo']);
  return onPath('hugo') ?? cached;
}

test('Hugo, under a sub-path', async ({ lab, page, project }) => {
  const post = await postOf(lab, 'Hugo');
  const [shortcode] = await Promise.all([page.waitForEvent('download'), lab.press('grundy.html')]);
  project.write({
    'hugo.toml': 'baseURL = "/blog/"\npublishDir = "public/blog"\n',
    'layouts/_default/single.html': '<!doctype html><html lang="en"><article>{{ .Content }}</article>',
    'layouts/shortcodes/grundy.html': readFileSync(await shortcode.path()),
    ...scriptsIn('static'),
    'content/games.md': post,
  });
  project.run(hugo());
  await expectSite(lab, join(project.folder, 'public'), 'blog/games/');
});
