// `npm test`: sets up, builds, and runs every check.

import { installChromium } from './browsers.mjs';
import { env } from './build.mjs';
import { run, say } from './run.mjs';
import { WASM_TARGET } from './setup.mjs';

await installChromium();

const STEPS = [
  'cargo fmt --all --check',
  'cargo clippy --locked --workspace --all-targets -- -D warnings',
  `cargo clippy --locked --lib --target ${WASM_TARGET} -- -D warnings`,
  'npx prettier --check .',
  'npx oxlint --deny-warnings',
  'npx tsc',
  'npx tsc -p scripts',
  'cargo test --locked',
  'npx playwright test',
];

for (const step of STEPS) {
  say(`\n> ${step}`);
  const [program = '', ...args] = step.split(' ');
  run(program, args, { env, stdio: ['ignore', 'inherit', 'inherit'] });
}
