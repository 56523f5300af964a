import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/render/pipeline/auto-quality';
import { QUALITIES } from '../../src/render/pipeline/quality';

/** A display that shows a frame at its next refresh, after a second of loading with nothing drawn. */
function machine(hertz) {
  const autoQuality = new AutoQuality(QUALITIES.high);
  const rig = { autoQuality, hertz, now: 0, changes: [] };
  /** `cost` is a frame's milliseconds at the best quality. */
  rig.run = (seconds, cost) => {
    for (const until = rig.now + 1000 * seconds; rig.now < until;) {
      const { scale, quality } = autoQuality;
      const work = cost * scale ** 2 * (quality.samples ? 1 : 0.7);
      rig.now += (Math.max(1, Math.ceil((work * rig.hertz) / 1000)) * 1000) / rig.hertz;
      autoQuality.noteFrame(rig.now, cost > 0);
      if (autoQuality.quality !== quality) rig.changes.push(rig.now / 1000);
    }
    return autoQuality.scale;
  };
  rig.run(1, 0);
  return rig;
}

test.each([
  [30, 25],
  [60, 15],
  [144, 12],
])('a %d Hz display with frames of %d ms keeps the best, through stalls too', (hertz, cost) => {
  const rig = machine(hertz);
  for (let stall = 0; stall < 5; stall++) {
    rig.run(10, cost);
    rig.run(0.001, 3000);
  }
  expect(rig.changes).toEqual([]);
});

test.each([
  [30, 50],
  [60, 22],
  [144, 26],
])('at %d Hz, frames of %d ms step down within two seconds, and later back up', (hertz, cost) => {
  const rig = machine(hertz);
  rig.run(3.3, 5);
  expect(rig.run(2, cost)).toBeLessThan(1);
  expect(rig.run(60, 5)).toBe(1);
});

test('effects go as well as pixels, and come back', () => {
  const { run, autoQuality } = machine(60);
  expect(run(6, 200)).toBe(0.5);
  expect(autoQuality.quality).toMatchObject({ samples: 0, reflections: false, bloomLevels: 3 });
  run(60, 5);
  expect(autoQuality.quality).toEqual(QUALITIES.high);
});

test('a machine that is between two steps soon stops trying the higher', () => {
  const rig = machine(60);
  rig.run(3600, 20);
  expect(rig.changes.filter((seconds) => seconds > 60).length).toBeLessThanOrEqual(6);
  expect(rig.autoQuality.scale).toBe(0.85);
});

test('a display that drops to 30 Hz in mid-run gets its picture back', () => {
  const rig = machine(60);
  rig.run(5, 5);
  rig.hertz = 30;
  expect(rig.run(90, 5)).toBe(1);
});
