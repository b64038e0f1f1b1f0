// Long work runs in short slices on the main thread. Unlike a Worker, that is allowed under every security policy.

/** In milliseconds. It leaves time to draw a frame between two slices. */
export const SLICE = 12;

/** Lets the browser draw and handle input. A timer would be slowed to 4 ms, and far more in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Calls `advance` until it returns undefined. Anything else that it returns is progress. */
export async function inSlices<Progress>(
  advance: (milliseconds: number) => Progress | undefined,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: Progress) => void },
): Promise<void> {
  for (;;) {
    signal?.throwIfAborted();
    const progress = advance(SLICE);
    if (progress === undefined) return;
    onProgress?.(progress);
    await nextTask();
  }
}
