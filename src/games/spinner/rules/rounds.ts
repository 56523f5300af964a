import { shuffled } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { ticks } from '../../../sim/time';
import { emptyBlob, setBubbles } from './blob';
import { dealAtRandom, redeal } from './dealer';
import { eventAt } from './events';
import { cellsAroundHub, type Cell } from './grid';
import { KNOBS, type Knob, type SpinnerTuning } from './knobs';
import { emptyState } from './start';
import type { Play, SpinnerState } from './state';
import { HUB } from './tank';
import { choosePorts, tideFor } from './volleys';

/** Each of these counts fills whole circles of cells, so a new blob is balanced. */
const SIZES = [36, 42, 54, 60, 72, 84];
const LARGEST_SIZE = 90;
const CELLS = cellsAroundHub(LARGEST_SIZE);
const ROUNDS_PER_COLOUR = 2;
/** The gun is locked for this long while a new blob unfurls. */
const FLOURISH_TICKS = ticks(1.6);
/** It unfurls with a twirl, in radians a second. */
const FLOURISH_SPIN = 4;

function colourCount(round: number, tuning: SpinnerTuning): number {
  const added = Math.floor((round - 1) / ROUNDS_PER_COLOUR);
  return Math.min(KNOBS.colours.max, Math.round(tuning.colours) + added);
}

/** Fills the cells with equal shares of the round's colours. */
function paint(state: SpinnerState, tuning: SpinnerTuning, cells: readonly Cell[]): void {
  state.colours = colourCount(state.round, tuning);
  const bubbles = shuffled(state.random, cells).map(({ column, row }, index) => ({
    id: state.nextId++,
    colour: index % state.colours,
    type: 'plain' as const,
    column,
    row,
  }));
  setBubbles(state.blobs[0], bubbles);
}

function setUpRound(state: SpinnerState, tuning: SpinnerTuning): void {
  state.round++;
  state.roundStartedAt = state.tick;
  state.volleys = { misses: 0, ports: choosePorts(state.random, state.round) };
  state.tide = tideFor(state);
  paint(state, tuning, CELLS.slice(0, SIZES[state.round - 1]));
  state.gun.loaded = dealAtRandom(state);
  state.gun.next = dealAtRandom(state);
}

export function startState({ seed, tuning }: Setup<Knob>): SpinnerState {
  const state = emptyState(seed, [emptyBlob(HUB)]);
  setUpRound(state, tuning);
  return state;
}

export function startNextRound({ state, tuning, emit }: Play): void {
  for (const flyer of state.flyers) emit(eventAt('burst', flyer, { colour: flyer.colour }));
  state.flyers = [];
  setUpRound(state, tuning);
  state.blobs[0].spin = state.blobs[0].spin < 0 ? -FLOURISH_SPIN : FLOURISH_SPIN;
  emit(eventAt('cleared', HUB));
}

/** The flourish is a new blob's arrival: it grows and spins, and the gun is locked. */
export function isInFlourish({ round, tick, roundStartedAt }: SpinnerState): boolean {
  return round > 1 && tick - roundStartedAt < FLOURISH_TICKS;
}

/** Lets the colours knob act at once, like the others. */
export function followColoursKnob(play: Play): void {
  const { state, tuning, emit } = play;
  if (state.colours === colourCount(state.round, tuning)) return;
  paint(state, tuning, state.blobs[0].bubbles);
  redeal(play);
  emit(eventAt('repaint', HUB));
}
