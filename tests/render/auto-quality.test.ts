import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/render/pipeline/auto-quality';
import { QUALITIES } from '../../src/render/pipeline/quality';

/** A display that shows a frame at its next refresh, after a second of loading with nothing drawn. */
function simulatedDisplay(hertz) {
  const autoQuality = new AutoQuality(QUALITIES.high);
  const display = { autoQuality, hertz, now: 0, changes: [] };
  /** `cost` is a frame's milliseconds at the best quality. */
  display.run = (seconds, cost) => {
    for (const until = display.now + 1000 * seconds; display.now < until;) {
      const { scale, quality } = autoQuality;
      const work = cost * scale ** 2 * (quality.samples ? 1 : 0.7);
      display.now += (Math.max(1, Math.ceil((work * display.hertz) / 1000)) * 1000) / display.hertz;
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

test('a display that drops to 30 Hz in mid-run gets its picture back', () => {
  const display = simulatedDisplay(60);
  display.run(5, 5);
  display.hertz = 30;
  expect(display.run(90, 5)).toBe(1);
});
