/** Reads a value, after storing one if it is given. Storage throws in a sandboxed frame, and the page works without it. */
function stored(storage: 'localStorage' | 'sessionStorage', key: string, value?: string): string | undefined {
  try {
    if (value) window[storage].setItem(`grundy-lab.${key}`, value);
    return window[storage].getItem(`grundy-lab.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export const remembered = (key: string, value?: string): string | undefined =>
  stored('localStorage', key, value);

/** Lasts through a reload, and ends with the tab. */
export const keptInTab = (key: string, value?: string): string | undefined =>
  stored('sessionStorage', key, value);
