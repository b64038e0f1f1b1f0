// The attributes of <grundy-table> that say how it is shown. A bad one is reported, and its default stands in.

import { GrundyError } from '../engine/error.ts';
import type { Messages } from '../i18n/index.ts';
import { trimmed } from '../text.ts';
import { COLOURINGS, type ColouringName } from './colouring.ts';
import type { ListName } from './lists.ts';
import type { TableModel } from './model.ts';
import { WIDEST_ROW } from './survey.ts';

export type ViewName = ListName | 'picture';
const LONGEST_LIST = 64;
const CONTROLS = ['all', 'direct', 'none'] as const;

type Attributes = Record<'view' | 'color' | 'controls' | 'width' | 'length' | 'lost' | 'highlight', unknown>;

export interface Complaint {
  attribute: keyof Attributes;
  text: string;
}

export interface TableSettings {
  view: ViewName;
  controls: (typeof CONTROLS)[number];
  color?: ColouringName;
  width?: number;
  length?: number;
  complaints: Complaint[];
}

export function complaintError({ attribute, text }: Complaint, value: unknown): GrundyError {
  const cause = `${attribute}: ${text}`;
  const args = { name: attribute, value: trimmed(value), cause };
  return new GrundyError({ code: 'bad_attribute', args, message: cause });
}

export function settingsOf(
  t: Messages,
  model: TableModel,
  attributes: Attributes,
  hasLists: boolean,
): TableSettings {
  const complaints: Complaint[] = [];
  function refuse(attribute: keyof Attributes, text: string): undefined {
    complaints.push({ attribute, text });
    return undefined;
  }
  function oneOf<Choice extends string>(attribute: keyof Attributes, choices: readonly Choice[]) {
    const text = trimmed(attributes[attribute]);
    const found = choices.find((choice) => choice === text.toLowerCase());
    return found ?? (text ? refuse(attribute, t.tables.notOneOf(text, [...choices])) : undefined);
  }
  const named = oneOf('view', Object.keys(t.tableViews) as ViewName[]);
  const view = attributes.lost ? 'zeros' : (named ?? (model.isSquare ? 'picture' : 'rows'));
  const controls = oneOf('controls', CONTROLS) ?? 'all';
  let color = oneOf('color', COLOURINGS);
  if (color === 'difference' && (hasLists || model.variables.length > 1))
    color = refuse('color', t.tables.needsOneNumber);
  const typed = trimmed(attributes.width);
  const width = Number(typed) >= 1 ? Math.min(Math.floor(Number(typed)), WIDEST_ROW) : undefined;
  if (typed && hasLists) refuse('width', t.tables.listsHaveNoRows);
  else if (typed && !width) refuse('width', t.tables.notAWidth(typed));
  if (trimmed(attributes.highlight) && hasLists) refuse('highlight', t.tables.listsHaveNoHighlight);
  const longest = trimmed(attributes.length);
  const isLength = /^\d+$/.test(longest) && Number(longest) >= 1 && Number(longest) <= LONGEST_LIST;
  if (longest && !isLength) refuse('length', t.tables.notALength(longest));
  const length = isLength ? Number(longest) : undefined;
  return { view, controls, color, width, length, complaints };
}
