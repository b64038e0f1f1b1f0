// grundy-lab.js. The elements are imported late, so that whatever goes wrong in loading them is caught.

import { explainInTags } from './notices.ts';

// Lit warns when it is loaded twice, so a second load stops before it starts.
if (typeof document !== 'undefined' && !window.customElements?.get('grundy-game')) {
  import('../elements/index.ts').catch((error: unknown) => {
    console.error('Grundy Lab:', error);
    explainInTags();
  });
}
