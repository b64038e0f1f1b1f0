// The lines that an author pastes into a post.

import { type Keys, TABLE_KEYS, writeFragment } from '../../elements/link.ts';
import { published } from './addresses.ts';
import { CORE_SCRIPT, type Script } from './scripts.ts';

export interface Sharing {
  /** A board's keys, or with `view` the lab's. */
  keys: Keys;
  /** What a plain link adds to them, such as a lesson. */
  linkKeys: Keys;
  /** The language and the theme. */
  look: Keys;
  panels: string;
  title: string;
  /** The smallest that can show it. */
  script: Script;
  /** The height that an iframe needs in a narrow column. */
  height: number;
}

/** Numeric entities are safe in HTML, and hide from Markdown and from template engines what they would act on. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"'{}*`\\$[\]\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const escapedInMarkdown = (text: string): string =>
  escaped(text).replace(/[_|~]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const attributes = (keys: Keys) =>
  Object.entries(keys)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}="${escaped(value)}"`))
    .join(' ');

const link = ({ keys, linkKeys, look }: Sharing) =>
  published.playground + writeFragment({ ...keys, ...linkKeys, ...look });

const panelsKey = ({ panels }: Sharing): Keys => (panels === 'rule' ? {} : { panels: panels || 'none' });

const elementOf = ({ keys }: Sharing) => (keys.view === 'lab' ? 'table' : keys.ask ? 'quiz' : 'game');

function elementKeys(sharing: Sharing): Keys {
  const { keys, look } = sharing;
  if (elementOf(sharing) === 'quiz') return { ...keys, ...look };
  if (elementOf(sharing) === 'table') {
    const own = Object.entries(TABLE_KEYS).map(([key, attribute]) => [attribute, keys[key]]);
    return { game: keys.game, rules: keys.rules, ...Object.fromEntries(own), ...look };
  }
  return { ...keys, ...panelsKey(sharing), ...look, playground: published.playgroundInPost };
}

export const SNIPPETS = {
  link,
  markdown: (sharing: Sharing) =>
    `[${escapedInMarkdown(sharing.title)}](${link(sharing).replaceAll('(', '%28').replaceAll(')', '%29')})`,
  tag(sharing: Sharing) {
    const script = `<script ${attributes({ src: published.script(sharing.script) })} defer></script>`;
    const name = `grundy-${elementOf(sharing)}`;
    return `${script}<${name} ${attributes(elementKeys(sharing))}>${escapedInMarkdown(sharing.title)}</${name}>`;
  },
  iframe(sharing: Sharing) {
    const page = published.playground.replace(/[^/?]*(\?.*)?$/s, 'embed.html');
    const src = page + writeFragment({ ...sharing.keys, ...panelsKey(sharing), ...sharing.look });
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
    const element = elementOf(sharing) === 'game' ? undefined : elementOf(sharing);
    const script = sharing.script === CORE_SCRIPT ? 'core' : undefined;
    return `{{< grundy ${attributes({ element, ...elementKeys(sharing), script, fallback: sharing.title })} >}}`;
  },
};
