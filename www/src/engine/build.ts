// The engine that this script carries. scripts/bundle.mjs chooses among the builds.

import { createGlue, gzippedWasm } from '../../generated/full/engine.js';

export interface Build {
  createGlue: typeof createGlue;
  gzippedWasm: string;
  /** The core's games. Any other build has them all. */
  onlyGames?: string[];
}

export const ownBuild: Build = { createGlue, gzippedWasm };
