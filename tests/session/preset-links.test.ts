// A link's tuning goes by its preset's name.
import { expect, test } from 'vitest';
import { pinball } from '../../src/games/pinball';
import { presetOption, readLink, withOptions } from '../../src/session/links';
import { openSession } from './open-session';

const rules = await pinball.loadRules();

function open(link) {
  const opened = openSession(pinball, rules, readLink(link, pinball, rules.knobs));
  const { next } = opened.session;
  return { ...opened, name: () => next.presetName(next.options.tuning, rules.lab.presets) };
}

test.each([
  ['tune=gravity:1.11', 'Real table'],
  ['tune=gravity:1.11&preset=Mine', 'Real table'],
  ['tune=gravity:1.12', undefined],
  ['tune=gravity:1.12&preset=Moon', undefined],
  ['tune=gravity:1.12&preset=Floaty.', 'Floaty'],
  ['preset=Floaty', undefined],
  [`tune=gravity:2&preset=${'x'.repeat(500)}`, 'x'.repeat(60)],
])('link %#', (query, name) => expect(open(`#/pinball?${query}`).name()).toBe(name));

test.each(['Wow!', '<b>a&amp;b</b>', '[1]', 'Why? 50% = ½', '🏳️‍🌈 月'])(
  '%s survives a link',
  (name) => {
    const link = withOptions('#/pinball', { tune: 'gravity:2', preset: presetOption(name) });
    expect(open(link).name()).toBe(name);
  },
);

test("the name holds only for its own tuning, and the player's presets have theirs", () => {
  const { session, save, name } = open('#/pinball?tune=gravity:2&preset=Heavy');
  save.setPreset('pinball', { name: 'Heavier', tuning: { gravity: 3 } });
  const names = [2.5, 3, 2].map((gravity) => (session.tune({ gravity }), name()));
  expect(names).toEqual([undefined, 'Heavier', 'Heavy']);
});
