// The properties, keywords, functions, units, selectors and at-rules that a style sheet uses.

import { readFileSync } from 'node:fs';
import { parse, property, walk } from 'css-tree';
import { featuresUnder, isKnown } from './support.mjs';

const KINDS_OF_VALUE = ['css.types', ...featuresUnder('css.types')];

/** @param {import('css-tree').CssNode} node @param {string | undefined} within The property, for a part of its value. */
function featuresAt(node, within) {
  switch (node.type) {
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return [`css.properties.${within}.${node.name}`];
    case 'Function':
      return KINDS_OF_VALUE.map((kind) => `${kind}.${node.name}`);
    case 'Dimension':
      return [`css.types.length.${node.unit}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${node.kind}.${node.name}`];
    default:
      return [];
  }
}

/** What `@supports` guards is left out.
 * @param {string} file */
export function usesInStyles(file) {
  /** @type {import('./support.mjs').Use[]} */
  const uses = [];
  const sheet = parse(readFileSync(file, 'utf8'), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const within = node.type === 'Declaration' ? node.property : this.declaration?.property;
    const prefixes = (this.block?.children.toArray() ?? [])
      .flatMap((other) => (other.type === 'Declaration' ? property(other.property) : []))
      .flatMap(({ basename, vendor }) => (basename === within ? vendor : []));
    for (const feature of featuresAt(node, within).filter(isKnown))
      uses.push({ file, line: node.loc?.start.line, feature, prefixes });
    return undefined;
  });
  return uses;
}
