import { expect, test } from '@playwright/test';

const HERE = 'https://blog.test/lab/';
let snippets;

// The playground's address is read once, as the module loads.
test.beforeAll(async () => {
  globalThis.location = { href: `${HERE}#game=nim` };
  ({ SNIPPETS: snippets } = await import('../../www/src/page/share/snippets.ts'));
});
test.afterAll(() => delete globalThis.location);

const sharing = (own) => ({
  keys: { game: 'nim', position: '3 5' },
  linkKeys: {},
  look: {},
  panels: 'rule',
  title: 'Nim',
  height: 500,
  script: 'grundy-lab.js',
  ...own,
});

test('each format holds the board, the language and the theme', () => {
  const dark = sharing({ look: { lang: 'zh', theme: 'dark' } });
  const fragment = '#game=nim&position=3,5&lang=zh&theme=dark';
  const attributes = 'game="nim" position="3 5" lang="zh" theme="dark"';
  expect(snippets.link(dark)).toBe(HERE + fragment);
  expect(snippets.markdown(dark)).toBe(`[Nim](${HERE}${fragment})`);
  expect(snippets.tag(dark)).toContain(`<grundy-game ${attributes} playground="${HERE}">Nim</grundy-game>`);
  expect(snippets.hugo(dark)).toContain(`{{< grundy ${attributes} `);
  expect(snippets.iframe(dark)).toContain(`src="${HERE}embed.html${fragment.replaceAll('&', '&#38;')}"`);
});

test('a lesson is in the link alone, and panels are in the embeds alone', () => {
  const both = sharing({ linkKeys: { lesson: 'intro' }, panels: '' });
  expect(snippets.link(both)).toBe(`${HERE}#game=nim&position=3,5&lesson=intro`);
  for (const format of ['tag', 'iframe', 'hugo']) {
    expect(snippets[format](both)).toMatch(/panels="?none/);
    expect(snippets[format](both)).not.toContain('lesson');
  }
});

test('a table’s view goes by its attribute’s name in a tag', () => {
  const table = sharing({ keys: { view: 'lab', game: 'kayles', show: 'zeros', formula: 'n' } });
  expect(snippets.tag(table)).toContain('<grundy-table game="kayles" view="zeros">');
  expect(snippets.hugo(table)).toContain('element="table" game="kayles" view="zeros"');
});

test('users’ text cannot leave its attribute or its link', () => {
  const text = '"><b>{{ *a* }}\n](x)';
  const own = sharing({ keys: { rules: text }, title: text });
  const [, rules] = /rules="([^"]*)"/.exec(snippets.tag(own));
  expect(rules).not.toMatch(/[<>{}*\n\]]/);
  expect(rules.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(text);
  expect(snippets.markdown(own)).toMatch(/^\[[^[\]<>]+\]\([^()\s]+\)$/);
});
