// grundy-lab.js and grundy-lab.core.js, which differ only in their engine.

import { type Build, ownBuild } from '../engine/build.ts';
import { explainInTags } from './notices.ts';

/** From the build: elements.ts as a function, so that a failure in it is caught and a second load skips it. */
declare function loadElements(build: Build): typeof import('./elements.ts');
/** From the build, in the core script alone. */
declare const CORE_GAMES: string[] | undefined;
/** From the build. It differs between versions whose engines cannot stand in for each other. */
declare const ENGINE_INTERFACE: string;

/** A tag can be defined only once. So where the core came first, the full script hands it its engine. */
const OFFER = `grundy-lab:engine:${ENGINE_INTERFACE}`;

function start(): void {
  try {
    const { api, replaceEngine } = loadElements({ ...ownBuild, onlyGames: CORE_GAMES });
    window.GrundyLab = api;
    const accept = (offer: Event) => replaceEngine((offer as CustomEvent<Build>).detail);
    if (CORE_GAMES) document.addEventListener(OFFER, accept, { once: true });
  } catch (error) {
    console.error('Grundy Lab:', error);
    explainInTags();
  }
}

if (typeof document !== 'undefined') {
  // The package may have defined the tags, and it sets no global.
  if (!window.customElements?.get('grundy-game') || !window.GrundyLab?.analyze) start();
  else if (!CORE_GAMES) document.dispatchEvent(new CustomEvent(OFFER, { detail: ownBuild }));
}
