import { counted, type Stats, type Tallies } from '../contract/stats';
import type { EventType, PinballEvent } from './rules/events';

const COUNTS: Partial<Record<EventType, Tallies>> = {
  goal: { goals: 1 },
  flipperUp: { flips: 1 },
  bumper: { bumpers: 1 },
  rampMade: { ramps: 1 },
  saucerCatch: { saucers: 1 },
  drain: { drains: 1 },
  missionDone: { missions: 1 },
  multiball: { multiballs: 1 },
  special: { specials: 1 },
  wizard: { wizardModes: 1 },
};

export const STATS: Stats<PinballEvent> = {
  count: ({ type }) => COUNTS[type],
  moments: {
    wizard: {},
    multiball: {},
    ballLost: { label: 'Ball lost', tone: 'bad' },
    goal: {},
    superJackpot: { label: 'Super jackpot' },
    tilt: {},
    extraBall: { label: 'Extra ball' },
    missionDone: {},
    special: {},
    skillShot: { label: 'Skill shot' },
    groupDone: {},
  },
  rows: [
    counted('Goals reached', 'goals'),
    counted('Missions', 'missions'),
    counted('Multiballs', 'multiballs'),
    counted('Final modes', 'wizardModes'),
    counted('Specials', 'specials'),
    counted('Flips', 'flips'),
    counted('Bumpers hit', 'bumpers'),
    counted('Ramps made', 'ramps'),
    counted('Saucers', 'saucers'),
    counted('Balls drained', 'drains'),
  ],
};
