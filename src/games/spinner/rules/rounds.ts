import { seeded, shuffled } from '../../../sim/random';
import type { Setup } from '../../../sim/rules';
import { ticks } from '../../../sim/time';
import { setBubbles } from './blob';
import { deal, redeal } from './dealer';
import { eventAt } from './events';
import { cellsAroundHub, type Cell } from './grid';
import { KNOBS, type Knob, type SpinnerTuning } from './knobs';
import type { Play, SpinnerState } from './state';
import { HUB } from './tank';
import { choosePorts } from './volleys';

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
    column,
    row,
  }));
  setBubbles(state.blob, bubbles);
}

function setUpRound(state: SpinnerState, tuning: SpinnerTuning): void {
  state.round++;
  state.roundStartedAt = state.tick;
  state.volleys = { misses: 0, ports: choosePorts(state.random, state.round) };
  paint(state, tuning, CELLS.slice(0, SIZES[state.round - 1]));
  state.gun.loaded = deal(state);
  state.gun.next = deal(state);
}

export function startState({ seed, tuning }: Setup<Knob>): SpinnerState {
  const state: SpinnerState = {
    tick: 0,
    random: seeded(seed),
    nextId: 0,
    score: 0,
    outcome: null,
    round: 0,
    roundStartedAt: 0,
    colours: 0,
    blob: { bubbles: [], reach: 0, angle: 0, spin: 0 },
    gun: { aim: 0, turning: 0, loaded: 0, next: 0, readyAt: 0 },
    flyers: [],
    falling: [],
    volleys: { misses: 0, ports: [] },
    heartbeatAt: 0,
    aimClickAt: 0,
  };
  setUpRound(state, tuning);
  return state;
}

export function startNextRound({ state, tuning, emit }: Play): void {
  for (const flyer of state.flyers) emit(eventAt('burst', flyer, { colour: flyer.colour }));
  state.flyers = [];
  setUpRound(state, tuning);
  state.blob.spin = state.blob.spin < 0 ? -FLOURISH_SPIN : FLOURISH_SPIN;
  emit(eventAt('cleared', HUB));
}

/** The flourish is a new blob's arrival: it grows and spins, and the gun is locked. */
export function isInFlourish({ round, tick, roundStartedAt }: SpinnerState): boolean {
  return round > 1 && tick - roundStartedAt < FLOURISH_TICKS;
}

/** Lets the colours knob act at once, like the others. */
export function followColoursKnob({ state, tuning, emit }: Play): void {
  if (state.colours === colourCount(state.round, tuning)) return;
  paint(state, tuning, state.blob.bubbles);
  redeal(state);
  emit(eventAt('repaint', HUB));
}
