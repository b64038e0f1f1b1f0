// Copies an SVG of the page, with what its style sheets did to it written into attributes.

import type { Area } from '../../tracing.ts';
import { NAMESPACE, type Paints, rounded, writable } from './svg-values.ts';

/** What a style sheet may set on a shape, each with the value that SVG has without it. */
const SHAPE = {
  fill: '',
  'fill-opacity': '1',
  'fill-rule': 'nonzero',
  stroke: 'none',
  'stroke-opacity': '1',
  'stroke-width': '1px',
  'stroke-dasharray': 'none',
  'stroke-dashoffset': '0px',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'paint-order': 'normal',
  'vector-effect': 'none',
  'marker-end': 'none',
};

const TEXT = {
  ...SHAPE,
  'font-size': '',
  'font-family': '',
  'font-weight': '',
  'font-style': 'normal',
  'text-anchor': 'start',
  'dominant-baseline': 'auto',
};

const PROPERTIES: Record<string, Record<string, string>> = {
  g: {},
  stop: { 'stop-color': '', 'stop-opacity': '1' },
  text: TEXT,
  tspan: TEXT,
  rect: { ...SHAPE, rx: 'auto' },
};

const OPACITY_OF: Record<string, string> = {
  fill: 'fill-opacity',
  stroke: 'stroke-opacity',
  'stop-color': 'stop-opacity',
};

const ONLY_FOR_THE_PAGE = /^(class|style|part|role|tabindex|(data|aria)-.*)$/;

function copyStyle(style: CSSStyleDeclaration, copy: Element, paints: Paints): void {
  const properties = Object.entries({ ...(PROPERTIES[copy.localName] ?? SHAPE), opacity: '1' });
  for (const [name, usual] of properties) {
    const value = style.getPropertyValue(name);
    if (value && value !== usual) copy.setAttribute(name, value);
  }
  for (const [name, opacityName] of Object.entries(OPACITY_OF)) {
    const colour = copy.getAttribute(name) ?? '';
    if (!colour.endsWith(')') || colour.startsWith('url')) continue;
    const opacity = paints.opacity(colour) * Number(style.getPropertyValue(opacityName));
    copy.setAttribute(name, paints.plain(colour));
    if (opacity < 1) copy.setAttribute(opacityName, String(rounded(opacity)));
  }
}

/** Where the browser has put an element, whether by an attribute, a style or a view box. */
function placeOf(element: Element): DOMMatrix | undefined {
  const isDrawn = element instanceof SVGGraphicsElement && !element.closest('defs, marker, clipPath, mask');
  const matrix = isDrawn && element.getScreenCTM();
  return matrix ? DOMMatrix.fromMatrix(matrix) : undefined;
}

function setTransform(copy: Element, { a, b, c, d, e, f }: DOMMatrix): void {
  const linear = [a, b, c, d].map((factor) => Math.round(factor * 10_000) / 10_000).join(' ');
  const shift = `${rounded(e)} ${rounded(f)}`;
  if (linear !== '1 0 0 1') copy.setAttribute('transform', `matrix(${linear} ${shift})`);
  else if (shift !== '0 0') copy.setAttribute('transform', `translate(${shift})`);
  else copy.removeAttribute('transform');
}

function copyChildren(parent: Element, place: DOMMatrix | undefined, paints: Paints): (Element | string)[] {
  const inverse = place?.inverse();
  return [...parent.childNodes].flatMap((original): (Element | string)[] => {
    if (original instanceof Text)
      return parent.matches('text, tspan, title') ? [writable(original.data)] : [];
    if (!(original instanceof Element)) return [];
    const [style, own] = [getComputedStyle(original), placeOf(original)];
    const isFlat = own && own.a * own.d === own.b * own.c;
    const isUndrawn = style.display === 'none' && !original.closest('defs, marker');
    if (isUndrawn || isFlat || style.visibility !== 'visible' || style.opacity === '0') return [];
    const copy = document.createElementNS(NAMESPACE, original.localName === 'svg' ? 'g' : original.localName);
    for (const { name, value } of original.attributes)
      if (!ONLY_FOR_THE_PAGE.test(name)) copy.setAttribute(name, value);
    copyStyle(style, copy, paints);
    if (own && inverse) setTransform(copy, inverse.multiply(own));
    copy.append(...copyChildren(original, own, paints));
    return [copy];
  });
}

/** An inner SVG shows only its view box. */
function clipped(group: Element, { x, y, width, height }: Area): Element {
  const opening = document.createElementNS(NAMESPACE, 'svg');
  const box = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
  for (const [name, value] of Object.entries({ ...box, viewBox: Object.values(box).join(' ') }))
    opening.setAttribute(name, String(value));
  opening.append(group);
  return opening;
}

export function copyDrawing(drawing: SVGSVGElement, area: Area, paints: Paints): Element {
  const group = document.createElementNS(NAMESPACE, 'g');
  const [{ left, top }, place] = [drawing.getBoundingClientRect(), placeOf(drawing)];
  if (place) setTransform(group, new DOMMatrix().translate(area.x - left, area.y - top).multiply(place));
  group.append(...copyChildren(drawing, place, paints));
  return getComputedStyle(drawing).overflow === 'visible' ? group : clipped(group, area);
}
