// The licence notices of all that a built file holds.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './run.mjs';

/** The npm packages that went into a bundle.
 * @param {import('esbuild').Metafile} metafile */
export const packageFolders = ({ inputs }) =>
  Object.keys(inputs)
    .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [])
    .map((folder) => join(root, folder));

/** The crates that were compiled into a folder. For each, rustc leaves a list of its sources there.
 * @param {string} deps */
export function crateFolders(deps) {
  const lists = readdirSync(deps).filter((name) => name.endsWith('.d'));
  const crate = /^(.*[\\/]registry[\\/]src[\\/][^\\/]+[\\/][^\\/]+)[\\/].*:$/m;
  return lists.flatMap((name) => {
    const targets = readFileSync(join(deps, name), 'utf8').replace(/^.*: .*$/gm, '');
    return crate.exec(targets)?.[1]?.replaceAll('\\ ', ' ') ?? [];
  });
}

/** @param {string} folder */
function noticeIn(folder) {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  // Given the choice of two licences, we take the shorter.
  const chosen = files.some((name) => /mit/i.test(name))
    ? files.filter((name) => !/apache/i.test(name))
    : files;
  if (chosen.length > 0)
    return chosen.map((name) => readFileSync(join(folder, name), 'utf8').trim()).join('\n\n');
  const manifest = folder.includes('node_modules') ? 'package.json' : 'Cargo.toml';
  const declared = readFileSync(join(folder, manifest), 'utf8').match(
    /^\s*"?(license|authors?|repository)\b.*[^[{\n]$/gm,
  );
  if (!declared) throw new Error(`${folder} names no licence.`);
  return declared.join('\n');
}

/** Plain ASCII, which can stand in a comment in an inline script.
 * @param {string[]} folders */
export function licences(folders) {
  /** @type {Map<string, string[]>} */
  const namesByNotice = new Map([[noticeIn(root), ['Grundy Lab']]]);
  for (const folder of [...new Set(folders)].toSorted()) {
    const notice = noticeIn(folder);
    const name = folder.includes('node_modules') ? folder.replace(/.*node_modules./, '') : basename(folder);
    namesByNotice.set(notice, [...(namesByNotice.get(notice) ?? []), name]);
  }
  return [...namesByNotice]
    .map(([notice, names]) => `== ${names.join(', ')} ==\n\n${notice}`)
    .join('\n\n')
    .replaceAll('©', '(c)')
    .normalize('NFKD')
    .replace(/[^\n -~]|\*\/|<!--/g, '');
}
