import { between, seeded, shuffled } from '../../../../sim/random';
import { ticks } from '../../../../sim/time';
import { addBall } from './balls';
import { HAND_HEIGHT, signOf, type Side } from './court';
import { habitOf } from './habits';
import { isVersus, type Match, type RivalPlan } from './plan';
import { choosePost } from './rivals';
import type { Athlete, MatchState, Mind } from './state';

export const LIVES = { tournament: 3, versus: 5 };
/** The rivals hold their fire this long, while their name is up. */
export const OPENING_TICKS = ticks(2.2);
const CHAMPION_SIZE = 1.25;
const START_DEPTH = 6;
/** In metres across the court. */
const LANE_WIDTH = 3.3;
const TEAM_WIDTH = 7.4;

function addAthlete({ athletes }: MatchState, side: Side, lives: number): Athlete {
  const athlete: Athlete = {
    id: athletes.length,
    side,
    x: signOf(side) * START_DEPTH,
    y: 0,
    z: 0,
    vx: 0,
    vy: 0,
    vz: 0,
    size: 1,
    lives,
    mostLives: lives,
    phase: 'free',
    age: 0,
    duration: 0,
    aim: null,
    stamina: 1,
    isWinded: false,
    isSprinting: false,
    protection: 0,
    travelled: 0,
    mind: null,
  };
  athletes.push(athlete);
  return athlete;
}

/** The first stands in the middle, and the rest to either side of it. */
function laneOf(index: number, count: number): number {
  const place = index % 2 ? (index + 1) / 2 : 0 - index / 2;
  const middle = count % 2 ? 0 : 0.5;
  return (place - middle) * Math.min(LANE_WIDTH, TEAM_WIDTH / (count - 1));
}

function addRival(state: MatchState, { habit, lives }: RivalPlan, lane: number): void {
  const post = { x: 0, y: 0 };
  const mind: Mind = {
    habit,
    lane,
    post,
    postTicks: 0,
    reaction: 0,
    cue: null,
    throws: 0,
    lead: 0,
    offset: 0,
  };
  choosePost(state, mind);
  post.y = lane;
  const size = habitOf(habit).fan ? CHAMPION_SIZE : 1;
  Object.assign(addAthlete(state, 1, lives), post, { size, mind });
}

/** Against a team each athlete starts with a ball, as far as they go round. Two people race for theirs. */
function dealBalls(state: MatchState, match: Match): void {
  const { athletes, random } = state;
  const kinds = isVersus(match) ? shuffled(random, match.balls) : match.balls;
  const spread = between(random, 1.5, 4);
  for (const [index, kind] of kinds.entries()) {
    const ball = addBall(state, kind);
    const holder = isVersus(match) ? undefined : athletes[index];
    const sign = isVersus(match) && index % 2 ? -1 : 1;
    if (holder) Object.assign(ball, { holder: index, x: holder.x, y: holder.y, z: HAND_HEIGHT });
    else Object.assign(ball, { x: sign * (1.5 + (index >> 2)), y: index & 2 ? spread : -spread });
  }
}

export function startState(seed: number, match: Match): MatchState {
  const state: MatchState = {
    tick: 0,
    random: seeded(seed),
    outcome: null,
    score: 0,
    athletes: [],
    balls: [],
    nextId: 0,
    history: [],
    pause: OPENING_TICKS,
    serveWait: 0,
    thrown: 0,
    strikes: 0,
    catches: 0,
    livesLost: 0,
  };
  const { rivals } = match;
  addAthlete(state, 0, isVersus(match) ? LIVES.versus : LIVES.tournament);
  if (isVersus(match)) addAthlete(state, 1, LIVES.versus);
  for (const [index, rival] of rivals.entries())
    addRival(state, rival, laneOf(index, rivals.length));
  dealBalls(state, match);
  return state;
}
