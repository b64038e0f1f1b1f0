import { expect, test } from '@playwright/test';
import { Camera } from '../../www/src/boards/coins/camera.ts';
import { cellAt, placeIn, roomFor, windowOn } from '../../www/src/boards/coins/window.ts';

const ROOM = { width: 600, height: 400, em: 15 };

function gridOf(rows, width) {
  const wanted = [];
  const view = { facts: { rows, width }, state: { notify() {} }, term: { takeSought: () => wanted.pop() } };
  const camera = new Camera();
  const frame = () => camera.frame(view, ROOM);
  const seek = (cell, closely) => {
    wanted.push({ cell, closely });
    return frame();
  };
  frame();
  return { camera, view, frame, seek };
}

test('a grid starts whole, and within its room', () => {
  for (const [rows, width] of [
    [1, 1],
    [3, 40],
    [100, 100],
    [1000, 1000],
  ]) {
    const window = gridOf(rows, width).frame();
    expect([window.rows, window.columns, window.fitsWhole]).toEqual([rows, width, true]);
    expect(window.origin.x + width * window.size).toBeLessThanOrEqual(ROOM.width);
    expect(window.origin.y + rows * window.size).toBeLessThanOrEqual(ROOM.height);
  }
});

test('a coin that is sought closely comes into view, even in a corner', () => {
  const { seek } = gridOf(1000, 1000);
  for (const cell of [0, 999, 500_500, 999_000, 999_999]) {
    const window = seek(cell, true);
    const { x, y } = placeIn(window, 1000, cell);
    const point = {
      x: window.origin.x + (x + 0.5) * window.size,
      y: window.origin.y + (y + 0.5) * window.size,
    };
    expect(cellAt(window, 1000, point)).toBe(cell);
    expect(window.size).toBeGreaterThan(24);
  }
});

test('a coin that is in view already does not move the camera', () => {
  const { seek } = gridOf(100, 100);
  const window = seek(5050, true);
  expect(seek(5051, false)).toEqual(window);
});

test('zooming keeps the middle coin, and ends at the whole grid', () => {
  const { camera, view, frame, seek } = gridOf(100, 100);
  seek(5050, true);
  camera.zoomBy(view, 0.5);
  frame();
  expect(camera.middle(view)).toBe(5050);
  camera.zoomBy(view, 0.01);
  expect([frame().fitsWhole, camera.zoom]).toEqual([true, 0]);
});

test('a room made for a grid holds it whole, at the size asked for', () => {
  for (const [rows, width, size] of [
    [1, 1, 64],
    [42, 3, 26],
    [150, 150, 7],
    [1000, 1000, 1],
  ]) {
    const window = windowOn({ rows, width }, roomFor(rows, width, size, 16), size, { x: 0, y: 0 });
    expect([window.fitsWhole, window.block]).toEqual([true, 1]);
    expect(window.size).toBeCloseTo(size);
  }
});
