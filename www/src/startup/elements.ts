// What script.ts loads once on a page.

// oxlint-disable-next-line import/no-unassigned-import -- It defines the elements.
import '../elements/index.ts';

export { replaceEngine } from '../engine/load.ts';
