import { describe, expect, test } from 'vitest';
import { measureFlashes } from '../../tools/flashes/measure';

/** A field of 10° is 20 by 10 of these pixels. */
const SCREEN = { width: 60, height: 30, framesPerSecond: 60 };
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** The sRGB grey that has this relative luminance. */
function grey(luminance) {
  return Array(3).fill(Math.round(255 * (1.055 * luminance ** (1 / 2.4) - 0.055)));
}

/** Three seconds, in which `paint(frame, x, y)` gives each pixel. */
function measure(paint) {
  const { width, height, framesPerSecond } = SCREEN;
  const frames = Array.from({ length: 3 * framesPerSecond }, (_, frame) => {
    const bytes = new Uint8Array(4 * width * height);
    for (let pixel = 0; pixel < width * height; pixel++)
      bytes.set(paint(frame, pixel % width, Math.floor(pixel / width)), 4 * pixel);
    return bytes;
  });
  return measureFlashes({ ...SCREEN, frames });
}

function strobe(perSecond, first = BLACK, second = WHITE) {
  return (frame) =>
    Math.floor((2 * perSecond * frame) / SCREEN.framesPerSecond) % 2 ? second : first;
}

function within(left, top, width, height, paint) {
  return (frame, x, y) =>
    x >= left && x < left + width && y >= top && y < top + height ? paint(frame) : BLACK;
}

describe('how often', () => {
  test.each([
    [0, true],
    [3, true],
    [3.5, false],
    [10, false],
    [30, false],
  ])('a full-screen strobe of %d a second passes: %s', (perSecond, passes) => {
    expect(measure(strobe(perSecond))).toMatchObject({
      general: { flashesPerSecond: perSecond, area: passes ? 0 : 1 },
      red: { flashesPerSecond: 0 },
      passes,
    });
  });

  test('four quick flashes fail, though they straddle two seconds of the clock', () => {
    const verdict = measure((frame) => (frame >= 48 && frame < 72 ? strobe(10)(frame) : BLACK));
    expect(verdict).toMatchObject({ general: { flashesPerSecond: 4 }, passes: false });
  });

  test('a fade in many steps is one change', () => {
    const verdict = measure((frame) => grey(Math.min(1, 0.01 + frame / 30)));
    expect(verdict.general.flashesPerSecond).toBe(0.5);
  });

  test('a smooth throb fails, though no frame differs from the last by a tenth', () => {
    const verdict = measure((frame) => grey(0.3 + 0.08 * Math.sin((2 * Math.PI * frame) / 12)));
    expect(verdict).toMatchObject({ general: { flashesPerSecond: 5 }, passes: false });
  });
});

describe('how bright', () => {
  test.each([
    [0.2, 0.29, true],
    [0.2, 0.31, false],
    [0.82, 1, true],
    [0.78, 1, false],
  ])('a strobe from %d to %d passes: %s', (darker, lighter, passes) => {
    expect(measure(strobe(10, grey(darker), grey(lighter))).passes).toBe(passes);
  });
});

describe('how large', () => {
  test('a quarter of a field passes, and more fails even where it straddles the thirds', () => {
    expect(measure(within(15, 8, 10, 5, strobe(10)))).toMatchObject({
      general: { flashesPerSecond: 0, area: 0.25 },
      passes: true,
    });
    expect(measure(within(15, 8, 11, 5, strobe(10)))).toMatchObject({
      general: { flashesPerSecond: 10, area: 0.275 },
      passes: false,
    });
  });

  test('patches add up within a field, and not across the screen', () => {
    const pair = (gap) => (frame, x, y) =>
      y >= 25 && (x >= 54 || (x < 54 - gap && x >= 48 - gap)) ? strobe(10)(frame) : BLACK;
    expect(measure(pair(4)).general.area).toBe(0.3);
    expect(measure(pair(30)).general.area).toBe(0.15);
  });

  test('halves that flash in turn fail, though the mean is steady', () => {
    expect(measure((frame, x) => strobe(10)(frame + (x < 30 ? 3 : 0))).passes).toBe(false);
  });

  test('a chequerboard that reverses fails', () => {
    const square = (x, y) => (Math.floor(x / 2) + Math.floor(y / 2)) % 2;
    expect(measure((frame, x, y) => strobe(5)(frame + 6 * square(x, y))).passes).toBe(false);
  });

  test('a throb counts whole, though its parts pass the threshold in different frames', () => {
    const throb = (frame, x) => 0.5 + (0.06 + 0.1 * (x % 5)) * Math.sin((2 * Math.PI * frame) / 16);
    expect(measure((frame, x) => grey(throb(frame, x))).general.area).toBe(1);
  });

  test('sliding stripes count in full toward the loose area, and in part toward the area', () => {
    const stripes = (perSecond) => (frame, x) => strobe(perSecond)(frame + x);
    expect(measure(stripes(4))).toMatchObject({ general: { looseArea: 1 }, passes: true });
    expect(measure(stripes(15)).passes).toBe(false);
  });

  test('a bright thing that crosses the screen does not flash', () => {
    expect(measure((frame, x) => (Math.abs(x - frame) < 8 ? WHITE : BLACK)).passes).toBe(true);
  });
});

describe('red', () => {
  test('saturated red against a grey of the same luminance fails only as red', () => {
    expect(measure(strobe(5, [255, 0, 0], grey(0.2126)))).toMatchObject({
      general: { flashesPerSecond: 0 },
      red: { flashesPerSecond: 5, area: 1 },
      passes: false,
    });
  });

  test.each([
    ['slow', strobe(3, [255, 0, 0], grey(0.2126))],
    ['unsaturated', strobe(10, [255, 120, 120], grey(0.36))],
    ['faint', strobe(10, [65, 0, 0], BLACK)],
  ])('a red flash that is %s passes', (_, paint) => {
    expect(measure(paint).passes).toBe(true);
  });
});

test('a clip that is too short to fail, or of the wrong size, is refused', () => {
  const frames = Array(61).fill(new Uint8Array(4));
  expect(() => measureFlashes({ ...SCREEN, frames: [] })).toThrow('more than one second');
  expect(() => measureFlashes({ ...SCREEN, frames })).toThrow('60 by 30');
});
