import type { LabKit, Preset } from '../../../../sim/lab-kit';
import { itemWithId, type Movable } from '../../../../sim/movable';
import { circle, line, type Shape } from '../../../../sim/shapes';
import { fromField, onField } from '../board';
import { EDGES } from '../lab';
import type { RushEvent } from './events';
import { hasUnevenGravity, WELL_RADIUS } from './forces';
import type { Knob } from './knobs';
import { FASTEST, obstaclesAt, type Obstacle } from './obstacles';
import type { RushBoard } from './plan';
import { HERO_RADIUS, ORB_RADIUS, WAKING_DISTANCE } from './sizes';
import { radiusOf, setPhase, type Ghost, type RushState } from './state';
import { addGhost } from './train';

const MOST_HUNTERS = 8;

const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Pinball',
    summary: 'Every knock throws you across the board, and ghosts fly like skittles.',
    tuning: { elasticity: 1.8, hunterSpeed: 4 },
  },
  {
    name: 'Undertow',
    summary: 'Gravity is nearly as strong as you are. Dash to climb.',
    tuning: { gravity: 18, dashCooldown: 1.5 },
  },
  {
    name: 'Banquet',
    summary: 'Dozy hunters and long power, for the biggest feasts.',
    tuning: { hunterSpeed: 1, powerTime: 9 },
  },
  {
    name: 'Blink',
    summary: 'You are fast, the hunters are too, and the dash is always ready.',
    tuning: { heroSpeed: 9.5, hunterSpeed: 5.5, dashCooldown: 0.6 },
  },
];

const GHOST: Movable<RushState> = {
  topSpeed: FASTEST,
  isSteered: true,
  move({ ghosts }, id, { x, y, vx, vy }) {
    const ghost = Object.assign(itemWithId(ghosts, id), fromField({ x, y }), { vx, vy });
    if (ghost.phase === 'following' || ghost.phase === 'joining') setPhase(ghost, 'joining');
    else if (ghost.phase === 'appearing') setPhase(ghost, 'hunting');
  },
};

const MOVABLE: Record<string, Movable<RushState>> = {
  player: {
    topSpeed: FASTEST,
    isSteered: true,
    move({ hero }, _, { x, y, vx, vy }) {
      const velocity = { vx, vy, run: { x: 0, y: 0 }, push: { x: vx, y: vy }, dash: 0 };
      Object.assign(hero, fromField({ x, y }), velocity);
    },
  },
  ghost: GHOST,
  hunter: {
    ...GHOST,
    most: MOST_HUNTERS,
    add(state) {
      // One that is away comes back early, so that there are never more than the most.
      const isAway = ({ phase }: Ghost): boolean => phase === 'away';
      const ghost = state.ghosts.find(isAway) ?? addGhost(state, state.hero, true);
      setPhase(ghost, state.power > 0 ? 'fleeing' : 'hunting');
      return `hunter-${ghost.id}`;
    },
  },
  sleeper: {
    topSpeed: 0,
    move: ({ ghosts }, id, at) => void Object.assign(itemWithId(ghosts, id), fromField(at)),
  },
  orb: { topSpeed: 0, move: (state, _, at) => void (state.orb = fromField(at)) },
};

function obstacleShape({ x, y, arm, radius, kind }: Obstacle): Shape {
  const sides = kind === 'gate' ? [-1, 1] : [0];
  const ends = sides.map((side) => onField({ x: x + arm.x * side, y: y + arm.y * side }));
  return line('solid', ends, radius);
}

function ghostShapes(ghost: Ghost): Shape[] {
  if (ghost.phase === 'away') return [];
  const at = onField(ghost);
  return ghost.phase === 'asleep'
    ? [circle('sensor', at, WAKING_DISTANCE - HERO_RADIUS)]
    : [circle('mover', at, radiusOf(ghost))];
}

const CONTACTS: readonly RushEvent['type'][] = ['bump', 'gate', 'fruit', 'eaten', 'caught'];

export function labOf(board: RushBoard): LabKit<RushState, RushEvent, Knob> {
  return {
    presets: PRESETS,
    landmarks: {
      fruit: { label: 'Fruit', tone: 'plain' },
      power: { label: 'Orb', tone: 'good' },
      medal: { label: 'Medal', tone: 'good' },
      chainLost: { label: 'Chain broken', tone: 'plain' },
      caught: { label: 'Caught', tone: 'bad' },
    },
    unusedKnobs: board.ice.length > 0 ? [] : ['grip'],
    hasUnevenGravity: hasUnevenGravity(board),
    lengthUnit: 'm',
    ground: 0,
    movable: MOVABLE,
    shapes: ({ tick, hero, ghosts, orb }) => [
      EDGES,
      ...board.wells.map((well) => circle('sensor', onField(well), WELL_RADIUS)),
      ...board.ice.map((patch) => circle('sensor', onField(patch), patch.radius)),
      ...obstaclesAt(board, tick).map(obstacleShape),
      circle('solid', onField(hero), HERO_RADIUS),
      ...ghosts.flatMap(ghostShapes),
      ...(orb ? [circle('sensor', onField(orb), ORB_RADIUS)] : []),
    ],
    contact: (event) => (CONTACTS.includes(event.type) ? onField(event) : null),
  };
}
