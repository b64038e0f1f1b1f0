// `npm start`: builds, and serves the playground on PORT, 8080 or any free port.

import { join } from 'node:path';
import { root } from './run.mjs';
import { serve } from './serve.mjs';

await import('./build.mjs');

const dist = join(root, 'dist');
const { url } = await serve(dist, Number(process.env.PORT ?? 8080)).catch(() => serve(dist, 0));
console.log(`\nGrundy Lab is running at ${url}`);
