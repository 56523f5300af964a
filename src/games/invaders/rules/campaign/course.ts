// The order of play: a wave, a pause, the next, and the end.
import { pick } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { mendBunkers } from '../bunkers';
import { populationOf } from '../city';
import { eventAt } from '../events';
import { FIELD } from '../field';
import { summonBoss } from './boss';
import { makeOffer } from './offer';
import type { CampaignStage, WavePlan } from './plan';
import { addSquad } from './squads';
import type { CampaignState, Play } from './state';

/** Where a battle's waves come from. */
export interface Course {
  bunkers: readonly number[];
  /** Infinity for Endless, which offers an upgrade after each. */
  waves: number;
  /** The plan of `state.wave`. */
  deal(state: CampaignState): WavePlan;
}

export const PAUSE_TICKS = { first: ticks(2), between: ticks(1.2) };
/** In the campaign the bunkers are made whole after this many. Wrecks wear them away in about that time. */
const MENDING_WAVES = 3;
const BONUS = { perPerson: 0.2, perLife: 3000 };

export function courseOf({ bunkers, waves, boss, ferocity, pace }: CampaignStage): Course {
  return {
    bunkers,
    waves: waves.length + (boss ? 1 : 0),
    deal({ wave }) {
      const squads = waves[wave - 1];
      return {
        squads: squads ?? [],
        boss: squads ? null : boss,
        ferocity,
        pace,
        toughness: 1,
        worth: 1,
      };
    },
  };
}

export function bonusesOf(state: CampaignState): { people: number; lives: number } {
  return {
    people: Math.round(populationOf(state) * BONUS.perPerson),
    lives: state.lives * BONUS.perLife,
  };
}

/** Each medal needs the one before it. */
export function medalOf(state: CampaignState, { people, score }: CampaignStage): number {
  if (state.outcome !== 'won') return 0;
  if (populationOf(state) < people) return 1;
  return state.score < score ? 2 : 3;
}

function beginWave(play: Play, course: Course): void {
  const { state, emit } = play;
  state.wave++;
  const { squads, boss, ferocity, pace, toughness, worth } = course.deal(state);
  const side = pick(state.deals, [-1, 1]);
  state.ferocity = ferocity;
  state.pace = pace;
  state.worth = worth;
  for (const plan of squads) addSquad(state, plan, side);
  emit(eventAt('warp', { x: 0, y: FIELD.height }));
  if (boss) summonBoss(play, boss, toughness);
}

function end({ state, emit }: Play, outcome: 'won' | 'lost'): void {
  if (outcome === 'won') {
    const { people, lives } = bonusesOf(state);
    state.score += people + lives;
  }
  state.outcome = outcome;
  emit(eventAt(outcome, state.ships[0]));
}

/** Call at the end of every tick. */
export function advanceCourse(play: Play, course: Course): void {
  const { state, emit } = play;
  if (state.lives === 0 || populationOf(state) === 0) return end(play, 'lost');
  if (state.offer) return;
  if (state.pause > 0) {
    if (--state.pause > 0) return;
    return state.wave === course.waves ? end(play, 'won') : beginWave(play, course);
  }
  if (state.boss || state.aliens.length > 0 || state.squads.length > 0) return;
  // What is still falling must be dealt with before a victory or a choice.
  const isFalling = state.bombs.length > 0 || state.wrecks.length > 0;
  const isEndless = course.waves === Infinity;
  if (isFalling && (isEndless || state.wave === course.waves)) return;
  state.pause = PAUSE_TICKS.between;
  emit(eventAt('cleared', state.ships[0]));
  if (isEndless) makeOffer(play);
  else if (state.wave % MENDING_WAVES === 0) mendBunkers(state);
}
