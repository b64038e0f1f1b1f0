// What the Share dialog remembers between two drawings.

import type { Keys } from '../../elements/link.ts';
import type { PageMessages } from '../../i18n/page/index.ts';
import type { View } from '../../state/view.ts';
import type { Preview } from './preview.ts';
import { SNIPPETS } from './snippets.ts';
import type { Picture } from './standalone-svg.ts';

export type Format = keyof PageMessages['formats'];

/** It lasts while the page is open. */
export const chosen = { format: 'link' as Format, panels: new Set(['rule']) };

interface Opened {
  preview?: Preview;
  /** A picture is kept, since typing an address redraws the dialog. */
  drawn?: { view: View; signature: string; picture: Picture; url: string };
  /** Once the address's field is in sight it stays, so that it does not fold away under the typing. */
  lacksAddress?: boolean;
}

/** It lasts until the dialog closes. */
export const opened: Opened = {};

export function endSharing(): void {
  opened.preview = opened.drawn = opened.lacksAddress = undefined;
}

export const isEmbed = (format = chosen.format): format is 'tag' | 'iframe' | 'hugo' =>
  ['tag', 'iframe', 'hugo'].includes(format);

/** The others are texts about the whole board. */
export const hasLivePreview = (format: Format): boolean => format in SNIPPETS || format === 'image';

/** Only the whole board has panels to choose. */
export const hasPanels = ({ view, figure, ask }: Keys): boolean => !view && !figure && !ask;

export const panelsFor = (keys: Keys): string => (hasPanels(keys) ? [...chosen.panels].join(' ') : 'rule');
