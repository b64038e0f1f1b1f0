// Where a key takes a table's cursor. Undefined means that the key is not for the cursor.

import { clamp } from '../numbers.ts';
import { arrowStep, sidewaysStep } from '../panels/controls.ts';
import type { TableModel } from './model.ts';
import type { ViewName } from './settings.ts';

interface Layout {
  model: TableModel;
  view: ViewName;
  width: number;
}

const indexOf = (cell: HTMLElement) => Number(cell.dataset.cell);

/** Among `count` cells in rows of `width`. Home and End keep to the row, unless Ctrl is down or `endsAreWhole`. */
export function stepInRows(
  event: KeyboardEvent,
  at: number,
  { width, count, endsAreWhole = false }: { width: number; count: number; endsAreWhole?: boolean },
): number | undefined {
  if (event.altKey) return undefined;
  const isWhole = endsAreWhole || event.ctrlKey || event.metaKey;
  const rowStart = at - (at % width);
  if (event.key === 'Home') return isWhole ? 0 : rowStart;
  if (event.key === 'End') return Math.min(count, isWhole ? count : rowStart + width) - 1;
  const step = sidewaysStep(event) - arrowStep(event) * width;
  if (!step) return undefined;
  return at + step === clamp(at + step, 0, count - 1) ? at + step : at;
}

/** Among cells that wrap as words do. Up and down go to the nearest cell of the next line. */
function stepInText(event: KeyboardEvent, at: number, cells: HTMLElement[]): number | undefined {
  const down = -arrowStep(event);
  if (!down) return stepInRows(event, at, { width: 1, count: cells.length, endsAreWhole: true });
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  const here = boxes[at]!;
  const distance = ({ x, y }: DOMRect) =>
    (y - here.y) * down > here.height / 2 ? 1000 * Math.abs(y - here.y) + Math.abs(x - here.x) : Infinity;
  const distances = boxes.map(distance);
  const least = Math.min(...distances);
  return least === Infinity ? at : distances.indexOf(least);
}

/** A table's cursor, and the page of a list that holds it. */
export class Cursor {
  index = 0;
  /** The first cell of the page. */
  offset = 0;
  /** It shows only to someone who is using the keys. */
  isShown = false;

  reset(): void {
    this.index = this.offset = 0;
  }

  /** The cell that a key leads to, among those in `values`. */
  after(event: KeyboardEvent, values: Element, { view, width, model }: Layout): number | undefined {
    if (view === 'zeros' || view === 'groups') {
      const cells = [...values.querySelectorAll<HTMLElement>('[data-cell]')];
      const at = cells.findIndex((cell) => indexOf(cell) === this.index);
      const next = at < 0 ? undefined : stepInText(event, at, cells);
      return next === undefined ? undefined : indexOf(cells[next]!);
    }
    const isSquare = view === 'picture' && model.isSquare;
    const across = view === 'binary' ? 1 : isSquare ? model.side : width;
    return stepInRows(event, this.index, {
      width: across,
      count: model.known,
      endsAreWhole: view !== 'rows' && !isSquare,
    });
  }

  /** Goes to the first cell on show, unless it is on one. */
  settle(values: Element): void {
    const cell =
      values.querySelector<HTMLElement>(`[data-cell="${this.index}"]`) ??
      values.querySelector<HTMLElement>('[data-cell]');
    if (cell) this.index = indexOf(cell);
  }

  /** It is marked in place, so that a key need not draw a page of cells again. */
  mark(values: Element, isMarked: boolean): Element | null {
    values.querySelector('[data-cursor]')?.removeAttribute('data-cursor');
    const cell = isMarked ? values.querySelector(`[data-cell="${this.index}"]`) : null;
    cell?.setAttribute('data-cursor', '');
    return cell;
  }
}
