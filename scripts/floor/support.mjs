// What MDN's compatibility data says of a feature. A feature is named by its path there, as `api.URL.hash`.

import { createRequire } from 'node:module';
import { FLOOR } from './targets.mjs';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Entry */
/** @typedef {import('@mdn/browser-compat-data').SimpleSupportStatement} Statement */

/** A place that uses a feature. `prefixes` are the vendor prefixes with which it is also written there.
 * @typedef {{ file: string, line?: number, feature: string, prefixes?: string[] }} Use */

/** @type {Entry} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @param {string} path @returns {Entry | undefined} */
const entryAt = (path) =>
  path
    .split('.')
    .reduce(
      (entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined),
      /** @type {Entry | undefined} */ (data),
    );

/** @param {string} path */
export const isKnown = (path) => entryAt(path)?.__compat !== undefined;

/** The paths of all that lies directly under this one.
 * @param {string} path */
export const featuresUnder = (path) =>
  Object.keys(entryAt(path) ?? {}).flatMap((name) => (name === '__compat' ? [] : `${path}.${name}`));

/** @param {string} version @param {string} other */
const isAtMost = (version, other) =>
  version.replace('≤', '').localeCompare(other, 'en', { numeric: true }) <= 0;

/** @param {Statement} statement @param {string} version @param {string[]} prefixes */
function covers({ version_added: added, version_removed: removed, prefix, ...statement }, version, prefixes) {
  if (statement.flags || statement.alternative_name || (prefix && !prefixes.includes(prefix))) return false;
  return !!added && isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

/** The browsers of the floor that lack a feature.
 * @param {string} feature @param {string[]} [prefixes] */
export function browsersWithout(feature, prefixes = []) {
  /** @type {Record<string, Statement | Statement[] | undefined> | undefined} */
  const support = entryAt(feature)?.__compat?.support;
  if (!support) throw new Error(`The compatibility data has no ${feature}.`);
  // Partial support is a quirk in a script's feature, but in CSS it often means parsed and then ignored.
  const counts = (/** @type {Statement} */ each) =>
    !(each.partial_implementation && feature.startsWith('css.'));
  const lacking = FLOOR.filter(
    ({ mdn, version }) =>
      ![support[mdn] ?? []].flat().some((each) => counts(each) && covers(each, version, prefixes)),
  );
  return lacking.map(({ mdn, version }) => `${mdn} ${version}`);
}
