// `npm run lint:floor`: fails on anything in the product that one of the floor's browsers lacks.
// Given a folder with a tsconfig.json, it checks that instead.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root, stop } from '../run.mjs';
import { usesInScripts } from './scripts.mjs';
import { usesInStyles } from './styles.mjs';
import { browsersWithout } from './support.mjs';
import { fitsFloor } from './wasm.mjs';

/** What may be missing, with all that lies under it. */
const DISPENSABLE = [
  // Only for a touch screen, or only for a mouse.
  'api.Element.touchmove_event',
  'api.Element.contextmenu_event',
  'css.properties.-webkit-tap-highlight-color',
  'css.properties.-webkit-touch-callout',
  'css.properties.cursor',
  'css.properties.resize',
  'html.global_attributes.autocapitalize',
  // The browser's usual look will do.
  'css.properties.accent-color',
  'css.properties.paint-order',
  'css.properties.scrollbar-width',
  // Without it a tab may be closed while large work is still being stored.
  'api.Window.beforeunload_event',
  // Without it the list opens by Space, as any other does.
  'api.HTMLSelectElement.showPicker',
];

/** @param {string} feature */
const isDispensable = (feature) => DISPENSABLE.some((path) => `${feature}.`.startsWith(`${path}.`));

const [other] = process.argv.slice(2);
const folder = other ?? join(root, 'www');
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
/** @param {string} extension */
const filesOf = (extension) => files.filter((file) => file.endsWith(extension));

const uses = [
  ...usesInScripts(join(other ?? root, 'tsconfig.json')),
  ...filesOf('.css').flatMap(usesInStyles),
];
const faults = uses.flatMap(({ file, line, feature, prefixes }) => {
  const without = isDispensable(feature) ? [] : browsersWithout(feature, prefixes);
  return without.length > 0
    ? `${relative('.', file)}:${line}: ${feature} is not in ${without.join(', ')}`
    : [];
});
for (const file of filesOf('.wasm')) {
  if (!fitsFloor(readFileSync(file))) faults.push(`${relative('.', file)}: it needs a later WebAssembly`);
}
if (faults.length > 0) stop([...new Set(faults)].join('\n'));
