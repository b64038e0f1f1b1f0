// From the arrival of a script's last byte to the end of the frame that shows a post's first verdict.

const POST = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<h1>Nim</h1><p>A post, which the reader sees before its script arrives.</p>
<grundy-game game="nim" position="3 5 7">Nim: 3 5 7</grundy-game>`;

/** Runs in the page. */
async function timeScript(src) {
  const game = document.querySelector('grundy-game');
  const changed = new Promise((resolve) => game.addEventListener('change', resolve));
  document.head.append(Object.assign(document.createElement('script'), { src }));
  await changed;
  if (!game.shadowRoot.querySelector('[part=verdict]')) throw new Error('No verdict was drawn.');
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - performance.getEntriesByName(src)[0].responseEnd;
}

/** A new context has compiled nothing and cached nothing. */
export async function firstVerdict(browser, script) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const post = new URL('post.html', script).href;
  await page.route(post, (route) => route.fulfill({ contentType: 'text/html', body: POST }));
  await page.goto(post);
  // A new page's processes are still starting up.
  await page.waitForTimeout(700);
  const time = await page.evaluate(timeScript, script);
  await page.close();
  return time;
}
