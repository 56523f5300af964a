import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { KNOBS } from '../../src/games/pinball/rules/knobs';
import { presetsOf } from '../../src/games/pinball/rules/presets';
import { marksOf, placeOf, snapped, spreadOver, valueAt } from '../../src/lab/scale';
import { equivalentsOf } from '../../src/lab/slope';

const games = await Promise.all(CATALOGUE.map(async (game) => [game.id, await game.loadRules()]));
const named = (knob) => Object.fromEntries(marksOf(knob).map(({ name, value }) => [name, value]));

test.each(games)('in %s every step of every knob has its own place on the slider', (_, rules) => {
  for (const knob of Object.values(rules.knobs)) {
    const count = Math.round((knob.max - knob.min) / knob.step) + 1;
    const values = Array.from({ length: count }, (_, at) =>
      snapped(knob, knob.min + at * knob.step),
    );
    expect(values.map((value) => valueAt(knob, placeOf(knob, value)))).toEqual(values);
    expect([values[0], values.at(-1), new Set(values).size]).toEqual([knob.min, knob.max, count]);
    expect([placeOf(knob, knob.min), placeOf(knob, knob.max)]).toEqual([0, 1]);
  }
});

test('a logarithmic scale gives each doubling the same length, and a sweep follows it', () => {
  const place = (value) => placeOf(KNOBS.gravity, value);
  expect(place(0.4) - place(0.2)).toBeCloseTo(place(8) - place(4), 12);
  expect(spreadOver(KNOBS.gravity, 3)).toEqual([0.1, 0.99, 9.81]);
  expect(spreadOver({ min: 2, max: 6, step: 1 }, 9)).toEqual([2, 3, 4, 5, 6]);
});

test('marks are the worlds that are in range and have room, and agree with the presets', () => {
  const marks = named(KNOBS.gravity);
  expect(marks).toEqual({ Moon: 0.18, Mars: 0.42, Earth: 1.11, Jupiter: 2.81, 'Free fall': 9.81 });
  expect(named({ ...KNOBS.gravity, slope: 8 })).not.toHaveProperty('Free fall');
  expect(
    presetsOf(6.5)
      .slice(0, 3)
      .map(({ tuning }) => tuning.gravity),
  ).toEqual([marks.Earth, marks.Moon, marks.Jupiter]);
  expect(Object.keys(named({ ...KNOBS.gravity, min: 0.3, max: 2 }))).toEqual(['Mars', 'Earth']);
  const even = { unit: 'm/s²', min: 0, max: 25, step: 0.1 };
  expect(Object.keys(named(even))).toEqual(['None', 'Earth', 'Jupiter']);
  expect(named({ ...even, isLogarithmic: true })).toMatchObject({ Moon: 1.62, Mars: 3.71 });
  expect(named(KNOBS.elasticity)).toEqual({});
});

describe("pinball's gravity in other terms", () => {
  const [planet, slope] = equivalentsOf(KNOBS.gravity);

  test('is g sin θ', () => {
    expect([1.62, 9.81, 5].map(planet.gravityFor)).toEqual([0.18, 1.11, 0.566]);
    expect([6.5, 30, 90].map(slope.gravityFor)).toEqual([1.11, 4.9, 9.81]);
    expect([planet.read(1.4), slope.read(1.4)]).toEqual([12.37, 8.2]);
  });

  test.each([planet, slope])(
    'reads back each step as it was set: %#',
    ({ range, read, gravityFor }) => {
      for (let value = range.min; value < range.max; value = snapped(range, value + range.step))
        expect(read(gravityFor(value))).toBe(value);
    },
  );
});
