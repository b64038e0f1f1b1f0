// Settings, which are plain texts and no loss if they are not kept. Work is kept by drafts/.

/** Reads a value, after storing one if it is given; `null` removes it. Storage throws in a sandboxed frame. */
function stored(storage: 'localStorage' | 'sessionStorage', name: string, value?: string | null) {
  const key = `grundy-lab.${name}`;
  try {
    if (value === null) window[storage].removeItem(key);
    else if (value) window[storage].setItem(key, value);
    return window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export const remembered = (name: string, value?: string | null): string | undefined =>
  stored('localStorage', name, value);

/** Lasts through a reload, and ends with the tab. */
export const keptInTab = (name: string, value?: string | null): string | undefined =>
  stored('sessionStorage', name, value);
