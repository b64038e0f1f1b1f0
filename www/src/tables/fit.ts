// Sizes a table's type to its room: smaller where its rows are too wide, and larger where its host gives it a height.

const SMALLEST = 0.65;
const LARGEST = 5;
const HALVINGS = 7;

/** A still picture shrinks rather than scroll, as far as it can. */
function fitType(section: HTMLElement, hasHeight: boolean, isStill: boolean): void {
  const values = section.querySelector<HTMLElement>('.values')!;
  const fitsAt = (scale: number) => {
    section.style.setProperty('--scale', String(scale));
    const mayScroll = !hasHeight || (scale <= 1 && !isStill);
    return (
      values.scrollWidth <= values.clientWidth && (mayScroll || values.scrollHeight <= values.clientHeight)
    );
  };
  const fitsAsItIs = fitsAt(1);
  if (values.querySelector('canvas') || (fitsAsItIs && !hasHeight)) return;
  if (!fitsAsItIs && !fitsAt(SMALLEST) && !isStill) return void fitsAt(1);
  let [fitting, tooLarge] = fitsAsItIs ? [1, LARGEST] : [SMALLEST, 1];
  for (let round = 0; round < HALVINGS; round++) {
    const middle = Math.sqrt(fitting * tooLarge);
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  fitsAt(fitting);
}

/** Whether the host has a height that does not come from the table. The gauge is as tall as a height that is set. */
function isGivenHeight(section: HTMLElement): boolean {
  const gauge = section.parentElement!.querySelector<HTMLElement>('.table-gauge')!;
  const height = gauge.offsetHeight;
  if (height === 0) return false;
  // A host that a grid has stretched around the table shrinks without it.
  section.style.position = 'absolute';
  const isKept = gauge.offsetHeight === height;
  section.style.position = '';
  return isKept;
}

export function fitToRoom(section: HTMLElement, { isStill }: { isStill: boolean }): void {
  const hasHeight = isGivenHeight(section);
  section.toggleAttribute('data-filling', hasHeight);
  fitType(section, hasHeight, isStill);
}
