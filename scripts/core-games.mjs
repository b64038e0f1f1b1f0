// The games that grundy-lab.core.js has, as its own engine tells.

import { readFileSync } from 'node:fs';

/** @param {import('./wasm.mjs').BuildName} name
 * @returns {Promise<typeof import('../www/generated/full/glue.js')>} */
async function startEngine(name) {
  const folder = new URL(`../www/generated/${name}/`, import.meta.url);
  const engine = await import(new URL('glue.js', folder).href);
  engine.initSync({ module: readFileSync(new URL('glue_bg.wasm', folder)) });
  return engine;
}

export async function coreGames() {
  const [full, core] = [await startEngine('full'), await startEngine('core')];
  /** @param {string} name */
  const isInCore = (name) => {
    try {
      new core.Game(name, '', false).free();
      return true;
    } catch (refusal) {
      if (/** @type {{ code?: string }} */ (refusal).code === 'needs_full_script') return false;
      throw refusal;
    }
  };
  const games = /** @type {{ name: string }[]} */ (full.games());
  return games.map(({ name }) => name).filter(isInCore);
}
