// Reads what the browser has laid out as a list of plain marks, so that a picture needs no drawing of its own.
// It knows backgrounds, borders, outlines, text, fields, canvases and SVG. It does not see pseudo-elements.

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

interface Line {
  colour: string;
  thickness: number;
  isDashed: boolean;
}

/** A line whose middle runs along the area's edge. */
export interface Ring extends Area, Line {
  kind: 'ring';
  radius: number;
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

export type Mark = (Fill | Ring | Words | Graphic) & { opacity: number };

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
type Side = (typeof SIDES)[number];

const COLOUR = /\b(?:rgba?|color|oklab|oklch|lab|lch)\([^)]*\)/g;
const SHARP_SHADOW = /(\w+\([^)]*\)) (\S+)px (\S+)px 0px ([\d.]+)px( inset)?/g;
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
  return [{ ...fill, colour: style.backgroundColor }];
}

/** A line that lies `inset` inside the area's edge. */
function ring(style: CSSStyleDeclaration, area: Area, line: Line, inset = 0): Ring {
  const middle = inset + line.thickness / 2;
  const radius = radiusOf(style, area);
  return {
    kind: 'ring',
    x: area.x + middle,
    y: area.y + middle,
    width: area.width - 2 * middle,
    height: area.height - 2 * middle,
    radius: radius && Math.max(0, radius - middle),
    ...line,
  };
}

/** A line along one side. */
function bar(area: Area, side: Side, { colour, thickness }: Line): Fill {
  const place = {
    top: { height: thickness },
    right: { x: area.x + area.width - thickness, width: thickness },
    bottom: { y: area.y + area.height - thickness, height: thickness },
    left: { width: thickness },
  };
  return { kind: 'fill', ...area, ...place[side], radius: 0, colour };
}

const lineOf = (style: CSSStyleDeclaration, property: string): Line => ({
  colour: style.getPropertyValue(`${property}-color`),
  thickness: parseFloat(style.getPropertyValue(`${property}-width`)),
  isDashed: /dashed|dotted/.test(style.getPropertyValue(`${property}-style`)),
});

/** Only sharp shadows, which stand for lines. */
function shadows(style: CSSStyleDeclaration, area: Area): (Fill | Ring)[] {
  const found = [...style.boxShadow.matchAll(SHARP_SHADOW)].toReversed();
  return found.flatMap(([, colour = '', across, down, spread, isInset]): (Fill | Ring)[] => {
    const [x, y, thickness] = [Number(across), Number(down), Number(spread)];
    const line = { colour, thickness, isDashed: false };
    if (thickness > 0) return [ring(style, area, line, isInset ? 0 : -thickness)];
    const side = x > 0 ? 'left' : x < 0 ? 'right' : y > 0 ? 'top' : 'bottom';
    return isInset ? [bar(area, side, { ...line, thickness: Math.abs(x || y) })] : [];
  });
}

function borders(style: CSSStyleDeclaration, area: Area): (Fill | Ring)[] {
  const lines = SIDES.map((side) => lineOf(style, `border-${side}`));
  const isEven = lines.every(({ colour, thickness }) => colour === lines[0]!.colour && thickness > 0);
  if (isEven) return [ring(style, area, lines[0]!)];
  return lines.flatMap((line, index) => (line.thickness > 0 ? bar(area, SIDES[index]!, line) : []));
}

function outline(style: CSSStyleDeclaration, area: Area): Ring[] {
  const line = lineOf(style, 'outline');
  const inset = -line.thickness - parseFloat(style.outlineOffset);
  return style.outlineStyle === 'none' ? [] : [ring(style, area, line, inset)];
}

function words(style: CSSStyleDeclaration, text: string, area: Area): Words {
  const size = parseFloat(style.fontSize);
  const baseline = area.y + area.height / 2 + size * BASELINE;
  const font = { size, weight: style.fontWeight, family: style.fontFamily };
  return { kind: 'words', ...area, ...font, text, baseline, colour: style.color };
}

interface TextLine {
  text: string;
  box: DOMRect;
}

/** A text as the browser has wrapped it, without the space at each line's ends. */
function linesOf(node: Text): TextLine[] {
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

/** The marks are in the order of painting. What matches the selector `leftOut` has none. */
export function trace(root: HTMLElement, leftOut?: string): Mark[] {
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
  const outlines: Mark[] = [];

  function visit(element: Element, outerOpacity: number, outerClip?: Area): void {
    const style = getComputedStyle(element);
    const opacity = outerOpacity * Number(style.opacity);
    // What is clipped away, or has no size, is there for screen readers.
    if (style.display === 'none' || style.clipPath !== 'none' || style.fontSize === '0px') return;
    if (opacity === 0 || (leftOut && element.matches(leftOut))) return;
    const add = (found: (Fill | Ring | Words | Graphic)[], list = marks) => {
      if (style.visibility !== 'visible') return;
      for (const mark of found)
        if (mark.kind === 'graphic' || mark.colour !== TRANSPARENT) list.push({ ...mark, opacity });
    };
    const area = areaOf(element.getBoundingClientRect());
    add([...background(style, area), ...shadows(style, area), ...borders(style, area)]);
    if (!element.matches(':focus-visible')) add(outline(style, area), outlines);
    if (element instanceof SVGSVGElement || element instanceof HTMLCanvasElement)
      return add([{ kind: 'graphic', ...area, element }]);
    // A field's text cannot be measured, so it is taken to be centred.
    if (element instanceof HTMLInputElement)
      add([words(style, element.value, { ...area, x: area.x + area.width / 2, width: 0 })]);
    const clip = style.overflowY === 'hidden' ? area : outerClip;
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, opacity, clip);
      if (!(child instanceof Text)) continue;
      const lines = linesOf(child).map(({ text, box }) => words(style, text, areaOf(box)));
      add(lines.filter((line) => !clip || holdsMiddle(clip, line)));
    }
  }

  visit(root, 1);
  return [...marks, ...outlines];
}
