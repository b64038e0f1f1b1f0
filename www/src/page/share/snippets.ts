// The lines that an author pastes into a post.

import { type Keys, playgroundLink, TABLE_KEYS, writeFragment } from '../../elements/link.ts';

export interface Sharing {
  /** A board's keys, or with `view` the lab's. */
  keys: Keys;
  /** What a plain link adds to them, such as a lesson. */
  linkKeys: Keys;
  panels: string;
  title: string;
  playground: string;
  script: string;
  /** The height that the preview has. */
  height: number;
}

/** Numeric entities are safe in HTML, and hide from Markdown and from template engines what they would act on. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"'{}*`\\$[\]\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const escapedInMarkdown = (text: string): string =>
  escaped(text).replace(/[_|~]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const attributes = (keys: Keys) =>
  Object.entries(keys)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${escaped(value)}"`))
    .join(' ');

const link = ({ playground, keys, linkKeys }: Sharing) =>
  playgroundLink(playground, { ...keys, ...linkKeys }) ?? '';

const panelsKey = ({ panels }: Sharing): Keys => (panels === 'rule' ? {} : { panels: panels || 'none' });

export const isLocal = (address: string): boolean =>
  /^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(address);

const elementOf = ({ keys }: Sharing) => (keys.view === 'lab' ? 'table' : 'game');

function elementKeys(sharing: Sharing): Keys {
  const { keys } = sharing;
  if (elementOf(sharing) === 'table') {
    const own = Object.entries(TABLE_KEYS).map(([key, attribute]) => [attribute, keys[key]]);
    return { game: keys.game, rules: keys.rules, ...Object.fromEntries(own) };
  }
  // A reader cannot follow a link to the author's own computer, so none is made.
  const playground = isLocal(sharing.playground) ? undefined : sharing.playground || undefined;
  return { ...keys, ...panelsKey(sharing), playground };
}

export const SNIPPETS = {
  link,
  markdown: (sharing: Sharing) =>
    `[${escapedInMarkdown(sharing.title)}](${link(sharing).replaceAll('(', '%28').replaceAll(')', '%29')})`,
  tag: (sharing: Sharing) =>
    `<script ${attributes({ src: sharing.script })} defer></script>` +
    `<grundy-${elementOf(sharing)} ${attributes(elementKeys(sharing))}>${escapedInMarkdown(sharing.title)}</grundy-${elementOf(sharing)}>`,
  iframe(sharing: Sharing) {
    const page = new URL('embed.html', playgroundLink(sharing.playground, {}) ?? location.href).href;
    const src = page + writeFragment({ ...sharing.keys, ...panelsKey(sharing), lang: sharing.linkKeys.lang });
    const frame = {
      src,
      title: sharing.title,
      width: '100%',
      height: String(sharing.height),
      frameborder: '0',
      loading: 'lazy',
    };
    return `<iframe ${attributes(frame)}></iframe>`;
  },
  hugo(sharing: Sharing) {
    const element = elementOf(sharing) === 'table' ? 'table' : undefined;
    return `{{< grundy ${attributes({ element, ...elementKeys(sharing), fallback: sharing.title })} >}}`;
  },
};
