// `npm test`: sets up, builds, and runs every check. Given a name, it runs that slow suite instead.

import { installChromium, installCompiler, installFirefox, installWebKit } from './browsers.mjs';
import { env } from './build.mjs';
import { run, say } from './run.mjs';
import { WASM_TARGET } from './setup.mjs';

const [suite] = process.argv.slice(2);
await installChromium();
if (!suite) {
  installFirefox();
  installWebKit();
  installCompiler();
}

const STEPS = [
  'cargo fmt --all --check',
  'cargo clippy --locked --workspace --all-targets -- -D warnings',
  `cargo clippy --locked --lib --target ${WASM_TARGET} -- -D warnings`,
  'npx prettier --check .',
  'npx oxlint --deny-warnings',
  'npx tsc',
  'npx tsc -p scripts',
  'node scripts/floor/lint.mjs',
  'cargo test --locked',
  'npx playwright test --project=browser --project=package',
];

for (const step of suite ? [`npx playwright test --project=${suite}`] : STEPS) {
  say(`\n> ${step}`);
  const [program = '', ...args] = step.split(' ');
  run(program, args, {
    env: program === 'cargo' ? env : process.env,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}
