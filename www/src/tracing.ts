// Reads what the browser has laid out as a list of plain marks, so that a picture needs no drawing of its own.
// It knows backgrounds, rings, text, fields, canvases and SVG. It does not see pseudo-elements.

/** In CSS pixels, from the corner of what was traced. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Fill extends Area {
  kind: 'fill';
  radius: number;
  colour: string;
  /** A radial gradient from this colour to `colour`. Its centre is in shares of the area. */
  highlight?: { colour: string; x: number; y: number };
}

/** A line whose middle runs along the area's edge. */
export interface Ring extends Area {
  kind: 'ring';
  radius: number;
  colour: string;
  thickness: number;
  isDashed: boolean;
}

/** One line of text. */
export interface Words extends Area {
  kind: 'words';
  text: string;
  baseline: number;
  colour: string;
  size: number;
  weight: string;
  family: string;
}

export interface Graphic extends Area {
  kind: 'graphic';
  element: SVGSVGElement | HTMLCanvasElement;
}

export type Mark = Fill | Ring | Words | Graphic;

const COLOUR = /\b(?:rgba?|color|oklab|oklch|lab|lch)\([^)]*\)/g;
const TRANSPARENT = 'rgba(0, 0, 0, 0)';
/** How far a line's baseline is below its middle, in em. */
const BASELINE = 0.35;

const holdsMiddle = (outer: Area, { x, y, width, height }: Area) =>
  Math.abs(x + width / 2 - outer.x - outer.width / 2) <= outer.width / 2 &&
  Math.abs(y + height / 2 - outer.y - outer.height / 2) <= outer.height / 2;

function radiusOf(style: CSSStyleDeclaration, { width, height }: Area): number {
  const radius =
    parseFloat(style.borderTopLeftRadius) * (style.borderTopLeftRadius.endsWith('%') ? width / 100 : 1);
  return Math.min(radius, width / 2, height / 2);
}

function background(style: CSSStyleDeclaration, area: Area): Fill[] {
  const fill = { kind: 'fill', ...area, radius: radiusOf(style, area) } as const;
  const centre = /^radial-gradient\(.*?at ([\d.]+)% ([\d.]+)%/.exec(style.backgroundImage);
  const [inner, outer] = style.backgroundImage.match(COLOUR) ?? [];
  if (centre && inner && outer) {
    const highlight = { colour: inner, x: Number(centre[1]) / 100, y: Number(centre[2]) / 100 };
    return [{ ...fill, colour: outer, highlight }];
  }
  return style.backgroundColor === TRANSPARENT ? [] : [{ ...fill, colour: style.backgroundColor }];
}

/** Inset shadows, and then the border and a dashed outline. A solid outline is only the focus. */
function rings(style: CSSStyleDeclaration, area: Area): Ring[] {
  const ring = (colour: string, thickness: number, isDashed = false): Ring => ({
    kind: 'ring',
    x: area.x + thickness / 2,
    y: area.y + thickness / 2,
    width: area.width - thickness,
    height: area.height - thickness,
    radius: Math.max(0, radiusOf(style, area) - thickness / 2),
    colour,
    thickness,
    isDashed,
  });
  const shadows = [...style.boxShadow.matchAll(/(\w+\([^)]*\)) 0px 0px 0px ([\d.]+)px inset/g)];
  const found = shadows.map(([, colour, spread]) => ring(colour!, Number(spread))).toReversed();
  found.push(ring(style.borderTopColor, parseFloat(style.borderTopWidth), style.borderTopStyle === 'dashed'));
  if (style.outlineStyle === 'dashed')
    found.push(ring(style.outlineColor, parseFloat(style.outlineWidth), true));
  return found.filter(({ colour, thickness }) => thickness > 0 && colour !== TRANSPARENT);
}

function words(style: CSSStyleDeclaration, text: string, area: Area): Words {
  const size = parseFloat(style.fontSize);
  const baseline = area.y + area.height / 2 + size * BASELINE;
  const font = { size, weight: style.fontWeight, family: style.fontFamily };
  return { kind: 'words', ...area, ...font, text, baseline, colour: style.color };
}

interface Line {
  text: string;
  box: DOMRect;
}

/** A text as the browser has wrapped it, without the space at each line's ends. */
function linesOf(node: Text): Line[] {
  const range = new Range();
  const boxOf = (start: number, end: number) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getBoundingClientRect();
  };
  const runs: { start: number; end: number; bottom: number }[] = [];
  for (const { index, 0: letter } of node.data.matchAll(/\S/gu)) {
    const [run, end] = [runs.at(-1), index + letter.length];
    const { top, bottom } = boxOf(index, end);
    if (run && (top + bottom) / 2 <= run.bottom) run.end = end;
    else runs.push({ start: index, end, bottom });
  }
  return runs.map(({ start, end }) => ({
    text: node.data.slice(start, end).replace(/\s+/g, ' '),
    box: boxOf(start, end),
  }));
}

/** The marks are in the order of painting. */
export function trace(root: HTMLElement): Mark[] {
  const corner = root.getBoundingClientRect();
  // A slide deck may scale the whole element.
  const scale = Math.abs(corner.width - root.offsetWidth) > 1 ? corner.width / root.offsetWidth : 1;
  const areaOf = ({ left, top, width, height }: DOMRect): Area => ({
    x: (left - corner.left) / scale,
    y: (top - corner.top) / scale,
    width: width / scale,
    height: height / scale,
  });
  const marks: Mark[] = [];

  function visit(element: Element, outerClip?: Area): void {
    const style = getComputedStyle(element);
    // What is clipped away, or has no size, is there for screen readers.
    if (style.display === 'none' || style.clipPath !== 'none' || style.fontSize === '0px') return;
    const area = areaOf(element.getBoundingClientRect());
    if (element instanceof SVGSVGElement || element instanceof HTMLCanvasElement) {
      marks.push({ kind: 'graphic', ...area, element });
      return;
    }
    marks.push(...background(style, area), ...rings(style, area));
    // A field's text cannot be measured, so it is taken to be centred.
    if (element instanceof HTMLInputElement)
      marks.push(words(style, element.value, { ...area, x: area.x + area.width / 2, width: 0 }));
    const clip = style.overflowY === 'hidden' ? area : outerClip;
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, clip);
      if (!(child instanceof Text)) continue;
      const lines = linesOf(child).map(({ text, box }) => words(style, text, areaOf(box)));
      marks.push(...lines.filter((line) => !clip || holdsMiddle(clip, line)));
    }
  }

  visit(root);
  return marks;
}
