// Running other programs from the project's root.

import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Shared by every clone, so that a toolchain is fetched once. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'grundy-lab');

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** Progress goes to standard error, since `npm pack --json` owns standard output.
 * @param {string} message */
export function say(message) {
  console.error(message);
}

/** @type {Set<import('node:child_process').ChildProcess>} */
const running = new Set();

/** @param {string} message @returns {never} */
export function stop(message) {
  for (const child of running) child.kill();
  say(message);
  process.exit(1);
}

/** @param {(string | Buffer)[]} contents */
export const digest = (...contents) =>
  contents
    .reduce((hash, content) => hash.update(content), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);

/** @param {string} program */
const needsShell = (program) => process.platform === 'win32' && ['npm', 'npx'].includes(program);

/** @param {string} program @param {string[]} args @param {Options} [options] */
export function succeeds(program, args, options) {
  const shell = needsShell(program);
  return spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], shell, ...options }).status === 0;
}

/** @param {string} program @param {string[]} args @param {Options} [options] */
export function run(program, args, options) {
  if (!succeeds(program, args, options)) stop(`Failed: ${program} ${args.join(' ')}`);
}

/** As `run`, while other programs run too. All that it prints comes in one piece, once it has ended.
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export async function runBeside(program, args, env) {
  const child = spawn(program, args, { cwd: root, env, shell: needsShell(program), stdio: 'pipe' });
  /** @type {Buffer[]} */
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => printed.push(chunk));
  running.add(child);
  const [status] = await once(child, 'close');
  running.delete(child);
  await new Promise((resolve) => process.stderr.write(Buffer.concat(printed), resolve));
  if (status !== 0) stop(`Failed: ${program} ${args.join(' ')}`);
}

/** What a program prints, or undefined if it fails.
 * @param {string} program @param {string[]} args @param {Options} [options] */
export function output(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, ...options });
  return result.status === 0 ? result.stdout.toString().trim() : undefined;
}

/** The first of these programs that is on PATH.
 * @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}
