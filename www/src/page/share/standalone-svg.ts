// Turns shapes that a style sheet colours into a file that any viewer shows alike, and that into a PNG.

import { html, render, unsafeCSS } from 'lit';
import styles from '../../styles/picture.css';

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

/** What the style sheet may set, each with the value that SVG has without it. */
const PROPERTIES = {
  fill: '',
  stroke: 'none',
  'stroke-width': '1px',
  'stroke-dasharray': 'none',
  'stroke-linecap': 'butt',
  'paint-order': 'normal',
  opacity: '1',
  display: 'inline',
  'font-weight': '400',
  'text-anchor': 'start',
};

/** Computed colours come as `rgb(…)` or as `color(srgb …)`, which older viewers do not know. */
function plainColour(value: string): string {
  const channels = /^color\(srgb (.*)\)$/.exec(value)?.[1]?.split(' ');
  return channels
    ? `rgb(${channels
        .slice(0, 3)
        .map((channel) => Math.round(Number(channel) * 255))
        .join(', ')})`
    : value;
}

export function standalone(shapes: unknown, width: number, height: number): Picture {
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [unsafeCSS(styles).styleSheet!];
  render(
    html`<svg
      class="themed best"
      width=${width}
      height=${height}
      viewBox="0 0 ${width} ${height}"
      font-family="system-ui, sans-serif"
    >
      ${shapes}
    </svg>`,
    root,
  );
  const drawing = root.querySelector('svg')!;
  const styled = [...drawing.querySelectorAll('path, rect, circle, ellipse, text')].map((shape) => {
    const style = getComputedStyle(shape);
    const values = Object.entries(PROPERTIES).map(
      ([name, plain]) => [name, style.getPropertyValue(name), plain] as const,
    );
    return { shape, values: values.filter(([, value, plain]) => value !== plain && value !== 'block') };
  });
  host.remove();
  for (const { shape, values } of styled)
    for (const [name, value] of values) shape.setAttribute(name, plainColour(value));
  for (const element of [drawing, ...drawing.querySelectorAll('[class]')]) element.removeAttribute('class');
  // Lit leaves comments as markers.
  const svg = new XMLSerializer().serializeToString(drawing).replace(/<!-{2}.*?-->/g, '');
  return { svg, width, height };
}

export const dataUrl = ({ svg }: Picture): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function asPng(picture: Picture): Promise<Blob> {
  const image = new Image();
  image.src = dataUrl(picture);
  await image.decode();
  const canvas = new OffscreenCanvas(picture.width * 2, picture.height * 2);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
