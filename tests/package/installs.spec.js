// `npm run test:installs`: every way to install from source. The git URLs see the last commit.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/run.mjs';
import { expect } from '../browser/fixtures.js';
import { NODE_SCRIPT, test } from './project.js';

const repository = pathToFileURL(root).href;

test('npm install from a git URL', ({ project }) => {
  project.write({ 'package.json': '{ "private": true, "type": "module" }', 'node.js': NODE_SCRIPT });
  project.run('npm', 'install', '--allow-git=root', `git+${repository}`);
  expect(project.run('node', 'node.js')).toBe('7 7 0\n');
});

test('cargo install from a path and from a git URL, and cargo package', ({ project }) => {
  const target = ['--target-dir', join(project.folder, 'target')];
  for (const source of [
    ['--path', root],
    ['--git', repository],
  ]) {
    project.run('cargo', 'install', '--force', '--root', '.', ...source, ...target);
    expect(project.run('bin/grundy', 'play', 'nim', '3 5', '2:3')).toBe('3 3\n');
  }
  project.run('cargo', 'package', '--allow-dirty', '--manifest-path', join(root, 'Cargo.toml'), ...target);
});
