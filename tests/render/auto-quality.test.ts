import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/render/pipeline/auto-quality';
import { DETAILS, pixelRatioFor, QUALITIES } from '../../src/render/pipeline/quality';

/** A display that shows a frame at its next refresh, after a second of loading with nothing drawn. */
function simulatedDisplay(hertz, autoQuality = new AutoQuality(QUALITIES.high)) {
  const display = { autoQuality, hertz, now: 0, changes: [], secondsReduced: 0, processor: 0 };
  /** `cost` is a frame's milliseconds at the best quality. No quality changes those of `processor`. */
  display.run = (seconds, cost) => {
    for (const until = display.now + 1000 * seconds; display.now < until;) {
      const { scale, quality } = autoQuality;
      const work = Math.max(display.processor, cost * scale ** 2 * (quality.samples ? 1 : 0.7));
      const frame = Math.max(1, Math.ceil((work * display.hertz) / 1000)) / display.hertz;
      display.now += 1000 * frame;
      if (scale < 1) display.secondsReduced += frame;
      autoQuality.noteFrame(display.now, cost > 0);
      if (autoQuality.quality !== quality) display.changes.push(display.now / 1000);
    }
    return autoQuality.scale;
  };
  display.run(1, 0);
  return display;
}

test.each([
  [30, 25],
  [60, 15],
  [144, 12],
])('a %d Hz display with frames of %d ms keeps the best, through stalls too', (hertz, cost) => {
  const display = simulatedDisplay(hertz);
  for (let stall = 0; stall < 5; stall++) {
    display.run(10, cost);
    display.run(0.001, 3000);
  }
  expect(display.changes).toEqual([]);
});

test.each([
  [30, 50],
  [60, 22],
  [144, 26],
])('at %d Hz, frames of %d ms step down within two seconds, and later back up', (hertz, cost) => {
  const display = simulatedDisplay(hertz);
  display.run(3.3, 5);
  expect(display.run(2, cost)).toBeLessThan(1);
  expect(display.run(60, 5)).toBe(1);
});

test('effects go as well as pixels, and come back', () => {
  const { run, autoQuality } = simulatedDisplay(60);
  expect(run(6, 200)).toBe(0.5);
  expect(autoQuality.quality).toMatchObject({ samples: 0, reflections: false, bloomLevels: 3 });
  run(60, 5);
  expect(autoQuality.quality).toEqual(QUALITIES.high);
});

test('a machine that is between two steps soon stops trying the higher', () => {
  const display = simulatedDisplay(60);
  display.run(3600, 20);
  expect(display.changes.filter((seconds) => seconds > 60).length).toBeLessThanOrEqual(6);
  expect(display.autoQuality.scale).toBe(0.85);
});

test('a display that drops to 30 Hz in mid-run has its picture back within seconds', () => {
  const display = simulatedDisplay(60);
  display.run(5, 5);
  display.hertz = 30;
  expect(display.run(600, 5)).toBe(1);
  expect(display.secondsReduced).toBeLessThan(6);

  display.hertz = 60;
  display.run(5, 5);
  expect(display.run(2, 22), 'at 60 Hz again, 30 frames a second is slow').toBeLessThan(1);
});

test('at 30 Hz, a frame that comes late and the short one after it cost nothing', () => {
  const display = simulatedDisplay(30);
  for (let late = 0; late < 30; late++) {
    display.run(20, 5);
    display.autoQuality.noteFrame((display.now += 1000 / 30) + 30, true);
  }
  expect(display.changes).toEqual([]);
});

test('a stall every few seconds does not keep the quality from coming back', () => {
  const display = simulatedDisplay(60);
  expect(display.run(10, 200)).toBe(0.5);
  for (let stall = 0; stall < 20; stall++) {
    display.run(4, 5);
    display.autoQuality.noteFrame((display.now += 150), true);
  }
  expect(display.autoQuality.scale).toBe(1);
});

test('steps that bought nothing are undone, and those that bought something are kept', () => {
  const display = simulatedDisplay(60);
  display.processor = 30;
  expect(display.run(10, 50)).toBe(0.75);
  expect(display.autoQuality.quality.samples).toBe(4);
});

test('a processor that is slow in fits soon stops costing pixels', () => {
  const display = simulatedDisplay(60);
  for (let fit = 0; fit < 180; fit++) {
    display.processor = fit % 2 ? 30 : 0;
    display.run(10, 5);
  }
  expect(display.secondsReduced / 1800).toBeLessThan(0.05);
});

test('a short wait for a step up returns once one has held', () => {
  const display = simulatedDisplay(60);
  display.run(100, 60);
  expect(display.autoQuality.scale).toBeLessThan(0.75);
  expect(display.run(210, 5)).toBe(1);
});

test.each([
  [180, 0.5, DETAILS.full],
  [400, 0.4, DETAILS.coarse],
  [1400, 0.25, DETAILS.coarse],
  [2800, 0.2, DETAILS.coarse],
])('frames of %d ms go down only as far as is playable, and come back', (cost, scale, detail) => {
  const { run, autoQuality } = simulatedDisplay(60);
  expect(run(30, cost)).toBe(scale);
  expect(autoQuality.quality.detail).toBe(detail);
  run(600, 5);
  expect(autoQuality.quality).toEqual(QUALITIES.high);
});

test('a slow processor never makes the picture coarse', () => {
  const display = simulatedDisplay(60);
  display.processor = 80;
  for (let second = 0; second < 3600; second++) {
    display.run(1, 5);
    expect(display.autoQuality.quality.detail).toBe(DETAILS.full);
  }
  expect(display.secondsReduced / 3600).toBeLessThan(0.02);
});

test('loading excuses slow frames, except in software, which then says that it has settled', async () => {
  const settled = [];
  const scales = [false, true].map((isSoftware) => {
    const { run, autoQuality } = simulatedDisplay(60, new AutoQuality(QUALITIES.low, isSoftware));
    void autoQuality.settled.then(() => settled.push(isSoftware));
    for (let slice = 0; slice < 60; slice++) {
      autoQuality.excuse();
      run(0.3, 600);
    }
    return autoQuality.scale;
  });
  await Promise.resolve();
  expect(scales[0]).toBe(1);
  expect(scales[1]).toBeLessThan(0.5);
  expect(settled).toEqual([true]);
});

test('a small window keeps enough pixels to be read, and is never given more than its own', () => {
  expect(390 * pixelRatioFor(QUALITIES.low, 390, 664, 3, 0.2)).toBeCloseTo(147, 0);
  expect(pixelRatioFor(QUALITIES.low, 1280, 720, 1, 0.25)).toBe(0.25);
  expect(pixelRatioFor(QUALITIES.low, 160, 90, 1, 0.2)).toBe(1);
});
