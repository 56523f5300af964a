import type { Knobs } from '../../../../sim/knobs';
import type { Body, Rules } from '../../../../sim/rules';
import { battleBodies, body } from '../bodies';
import { createBot } from '../bots/bot';
import { populationOf } from '../city';
import type { InvadersEvent } from '../events';
import { CRATE_RADIUS, FIELD } from '../field';
import { KNOBS, type Knob } from '../knobs';
import { ACTIONS, type Action } from '../ship';
import { radiusOf, standingParts } from './boss-damage';
import { multiplierOf } from './chain';
import { courseOf, medalOf, type Course } from './course';
import { ENDLESS } from './endless';
import { LAB } from './lab';
import type { CampaignStage } from './plan';
import { SIGHT } from './sight';
import { startState } from './start';
import type { Boss, CampaignState } from './state';
import { step } from './step';
import { ENDLESS_WORLD, WORLDS, type WorldId } from './worlds';

type CampaignRules = Rules<CampaignState, InvadersEvent, Knob, Action>;

function knobsOf(world: WorldId): Knobs<Knob> {
  return {
    ...KNOBS,
    gravity: {
      ...KNOBS.gravity,
      default: WORLDS[world].gravity,
      help: 'Wrecks, bombs and capsules fall by it.',
    },
    elasticity: {
      ...KNOBS.elasticity,
      default: 0.6,
      help: 'How wrecks bounce, how hard a shot kicks them, and how ricochets leave a wall.',
    },
    shotSpeed: { ...KNOBS.shotSpeed, default: 34 },
    fireRate: { ...KNOBS.fireRate, default: 4 },
    marchSpeed: { ...KNOBS.marchSpeed, help: 'How fast formations move, turn and sink.' },
  };
}

function partBodies(boss: Boss): Body[] {
  return standingParts(boss).map((part) => body('part', part, radiusOf(boss, part)));
}

function bodies(state: CampaignState): Body[] {
  const { wrecks, capsules, boss } = state;
  return [
    ...battleBodies(state),
    ...wrecks.map((wreck) => body('wreck', wreck, wreck.radius)),
    ...capsules.map((capsule) => body('capsule', capsule, CRATE_RADIUS)),
    ...(boss ? partBodies(boss) : []),
  ];
}

function rulesOf(course: Course, world: WorldId, stage?: CampaignStage): CampaignRules {
  return {
    field: FIELD,
    actions: ACTIONS,
    knobs: knobsOf(world),
    start: (setup) => startState(setup, course),
    stepper: () => ({
      step: (state, inputs, tuning, emit) => step({ state, tuning, emit }, inputs, course),
    }),
    bot: (skill, seed) => createBot(SIGHT, skill, seed),
    isOver: (state) => state.outcome !== null,
    summary(state) {
      const { score, outcome, lives, wave, fired, hits, kills, smashes, chain, boss } = state;
      const facts: Record<string, number> = {
        lives,
        population: populationOf(state),
        wave,
        fired,
        hits,
        kills,
        smashes,
        multiplier: multiplierOf(state),
        bestMultiplier: chain.best,
        bossPhase: boss ? boss.phase + 1 : 0,
      };
      if (stage) facts.medal = medalOf(state, stage);
      return { score, outcome, facts };
    },
    bodies,
    lab: LAB,
  };
}

export const endlessRules = rulesOf(ENDLESS, ENDLESS_WORLD);

export function rulesFor(stage: CampaignStage): CampaignRules {
  return rulesOf(courseOf(stage), stage.world, stage);
}
