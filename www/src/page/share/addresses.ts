// The addresses that are handed out in links and snippets, and who can follow them.

import { parseUrl } from '../../text.ts';
import { remembered } from '../storage.ts';
import { CORE_SCRIPT, FULL_SCRIPT, type Script } from './scripts.ts';

export type Reach = 'computer' | 'network' | 'everyone';

const HERE = location.href.replace(/#.*/s, '');

const THIS_COMPUTER = /^(127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*|(.*\.)?localhost\.?)$/;
const PRIVATE_HOSTS = [
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[f([cd][\da-f]|e[89ab])[\da-f]:/,
  /\.(local|localdomain|lan|internal|home\.arpa)\.?$/,
  /^[^.:]+$/,
];

export function reachOf(address: string): Reach {
  const url = parseUrl(address, HERE);
  if (!url || !/^https?:$/.test(url.protocol) || THIS_COMPUTER.test(url.hostname)) return 'computer';
  return PRIVATE_HOSTS.some((hosts) => hosts.test(url.hostname)) ? 'network' : 'everyone';
}

/** A path on the author's own site, which only a tag in a post can use as it stands. */
export const isPath = (address: string): boolean => /^(\.\.?\/|\/(?!\/))/.test(address);

/** Reads an address as a browser's address bar would: `blog.test/lab` names a site. */
function withScheme(typed: string): string {
  if (isPath(typed) || /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(typed)) return typed;
  const rest = typed.replace(/^\/\//, '');
  return `${reachOf(`http://${rest}`) === 'everyone' ? 'https' : 'http'}://${rest}`;
}

/** Undefined if it is no address of a page. A last part that is no page's name is a folder. */
function playgroundAt(typed: string): string | undefined {
  const address = withScheme(typed);
  const url = parseUrl(address, HERE);
  if (!url || !/^(https?|file):$/.test(url.protocol) || url.hostname.includes('%')) return undefined;
  url.hash = '';
  if (url.href !== HERE && !/(\/|\.(x?html?|php|aspx?))$/i.test(url.pathname)) url.pathname += '/';
  return url.href;
}

/** A file that the author names is taken as it is, unless it is the core and the core will not do. */
function scriptAt(typed: string, needed: Script): string {
  const namesSite = /^[^/]+[.:][^/]+\//.test(typed);
  const address = namesSite ? withScheme(typed) : typed || '/';
  if (!/\.m?js([?#]|$)/.test(address)) return address.replace(/\/?$/, `/${needed}`);
  return needed === FULL_SCRIPT ? address.replace(CORE_SCRIPT, FULL_SCRIPT) : address;
}

/** A copy that is published speaks for itself. A local one is told once where the published one is. */
const IS_LOCAL = reachOf(HERE) !== 'everyone';

class Published {
  /** As typed in the fields. */
  readonly typed = {
    playground: (IS_LOCAL && remembered('playground')) || HERE,
    script: remembered('script') ?? '/',
  };
  readonly isLocalCopy = IS_LOCAL;

  set(name: 'playground' | 'script', typed: string): void {
    this.typed[name] = typed;
    if (name === 'script' || IS_LOCAL) remembered(name, typed.trim() || null);
  }

  get #playground(): string | undefined {
    const typed = this.typed.playground.trim();
    return !typed || typed === HERE ? HERE : playgroundAt(typed);
  }

  get isUnderstood(): boolean {
    return !!this.#playground;
  }

  get playground(): string {
    return this.#playground ?? HERE;
  }

  /** What a tag links to. A reader cannot follow a link to the author's own computer, so none is made. */
  get playgroundInPost(): string | undefined {
    const typed = this.typed.playground.trim();
    if (isPath(typed)) return typed;
    return typed && reachOf(this.playground) !== 'computer' ? this.#playground : undefined;
  }

  script(needed: Script): string {
    return scriptAt(this.typed.script.trim(), needed);
  }
}

export const published = new Published();
