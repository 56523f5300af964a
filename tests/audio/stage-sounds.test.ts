import { expect, test } from 'vitest';
import { chomp } from '../../src/games/chomp';
import { soundtrackOf as rushSoundtrack, TENSION as RUSH } from '../../src/games/chomp/rush/music';
import { dodgeball } from '../../src/games/dodgeball';
import { eventAt } from '../../src/games/dodgeball/rules/tournament/events';
import { CHARGE_TICKS } from '../../src/games/dodgeball/rules/tournament/person';
import { VERSUS } from '../../src/games/dodgeball/rules/tournament/plan';
import { startState } from '../../src/games/dodgeball/rules/tournament/start';
import { setPhase } from '../../src/games/dodgeball/rules/tournament/state';
import { chargeHum } from '../../src/games/dodgeball/tournament/charge-hum';
import { soundtrackOf } from '../../src/games/dodgeball/tournament/music';
import { soundsOf } from '../../src/games/dodgeball/tournament/sounds';
import { TENSION } from '../../src/games/dodgeball/tournament/tunes';

const matchFile = async (id) => (await dodgeball.stages.load(id)).file;

function tensionOf(soundtrack, state) {
  let heard;
  soundtrack({ keepPlaying: (_, tension) => (heard = tension) }, state);
  return heard;
}

test('Rush’s tune follows the chain, then power, then the clock', async () => {
  const { defaultId } = chomp.stages;
  const soundtrack = rushSoundtrack((await chomp.stages.load(defaultId)).file);
  const state = (await chomp.loadRules(defaultId)).start({ seed: 1 });
  expect(tensionOf(soundtrack, state)).toBe(0);
  state.chain.links = 10_000;
  expect(tensionOf(soundtrack, state)).toBe(RUSH.topChain);
  state.power = 1;
  expect(tensionOf(soundtrack, state)).toBe(RUSH.power);
  state.clock = 1;
  expect(tensionOf(soundtrack, state)).toBe(RUSH.closing);
});

test('a match is tense against a champion, and on either person’s last life', async () => {
  const [first, final] = [await matchFile('ducklings'), await matchFile('zero-royals')];
  expect(tensionOf(soundtrackOf(first), startState(1, first))).toBe(0);
  expect(tensionOf(soundtrackOf(final), startState(1, final))).toBe(TENSION.champion);
  for (const id of [0, 1]) {
    const state = startState(1, VERSUS);
    state.athletes[id].lives = 1;
    expect(tensionOf(soundtrackOf(VERSUS), state)).toBe(TENSION.lastLife);
  }
});

test('Versus sounds the same for Red as for Blue', () => {
  const heard = (type, athlete) =>
    soundsOf(VERSUS)(eventAt(type, { x: 0, y: 0, z: 0 }, { athlete, ball: 'plain' }));
  for (const type of ['windUp', 'pickUp', 'fumble']) expect(heard(type, 1)).toEqual(heard(type, 0));
  expect(heard('hit', 0)).toEqual(heard('strike', 1));
  expect(heard('lost', 0)).toEqual(heard('won', 0));
  expect(heard('knockout', 1).voices).toEqual([]);
});

test('a charge rises until it is full, and is silent from then or from a throw', () => {
  const state = startState(1, VERSUS);
  const red = state.athletes[1];
  expect(chargeHum(state)).toBeNull();
  setPhase(red, 'winding', CHARGE_TICKS);
  let last = 0;
  for (red.age = 1; red.age < CHARGE_TICKS; red.age++) {
    const { pitch, gain } = chargeHum(state);
    expect(pitch).toBeGreaterThan(last);
    expect(gain).toBeGreaterThan(0.1);
    last = pitch;
  }
  expect(chargeHum(state).gain).toBe(0);
  setPhase(red, 'throwing', CHARGE_TICKS);
  red.age = 10;
  expect(chargeHum(state).gain).toBe(0);
});
