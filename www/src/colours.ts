export interface Colour {
  red: number;
  green: number;
  blue: number;
  /** From 0 to 255, as the others are. */
  alpha: number;
}

let pen: CanvasRenderingContext2D | undefined;

/** A canvas reads a colour, whatever syntax a host wrote it in. */
export function parseColour(text: string): Colour {
  pen ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = text;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = pen.getImageData(0, 0, 1, 1).data;
  return { red, green, blue, alpha };
}

export const isLight = ({ red, green, blue }: Colour): boolean =>
  0.3 * red + 0.59 * green + 0.11 * blue > 128;

/** `share` is how much of the way to go, from 0 to 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const between = (start: number, end: number) => start + (end - start) * share;
  return {
    red: between(from.red, to.red),
    green: between(from.green, to.green),
    blue: between(from.blue, to.blue),
    alpha: between(from.alpha, to.alpha),
  };
}

export function setPixel({ data }: ImageData, index: number, { red, green, blue, alpha }: Colour): void {
  data[4 * index] = red;
  data[4 * index + 1] = green;
  data[4 * index + 2] = blue;
  data[4 * index + 3] = alpha;
}

export const cssColour = ({ red, green, blue, alpha }: Colour): string =>
  `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
