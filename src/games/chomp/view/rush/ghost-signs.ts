// What is around a ghost and says what it is doing: its shadow, its light, its ring and its letters.
import { Color, MathUtils } from 'three';
import type { Point } from '../../../../sim/math';
import { wrappedDistance } from '../../rules/board';
import { APPEARING_TICKS } from '../../rules/rush/hunters';
import { HERO_RADIUS, WAKING_DISTANCE } from '../../rules/rush/sizes';
import { radiusOf, type Ghost } from '../../rules/rush/state';
import { WAKING_TICKS } from '../../rules/rush/train';
import { GOLD } from '../palette';
import { PIECES } from '../piece-effects';
import { HUNTER_COLOUR } from './colours';
import type { Look } from './ghost-looks';
import type { Layers, Moment } from './layers';
import { RINGS } from './marks';

/** A sleeper wakes as the hero's body touches this ring. */
const WAKING_RING = WAKING_DISTANCE - HERO_RADIUS;
const DREAM = new Color('#98a8f0');
const ALARM = new Color('#ffe060');
const TREAT = new Color(GOLD);
const DANGER = new Color(HUNTER_COLOUR);

function drawSleep(
  { marks, letters }: Layers,
  { state, time }: Moment,
  ghost: Ghost,
  { solidity }: Look,
): void {
  const nearness = 1 - MathUtils.smoothstep(wrappedDistance(ghost, state.hero), WAKING_DISTANCE, 6);
  marks.ring(ghost, WAKING_RING, RINGS.dashed, DREAM, solidity * (0.3 + 0.6 * nearness));
  for (let puff = 0; puff < 2; puff++) {
    const share = (time * 0.45 + puff / 2 + ghost.id * 0.37) % 1;
    letters
      .moveTo(ghost, 0.6, DREAM, solidity * Math.min(1, 2 * Math.sin(share * Math.PI)))
      .write('Z', 0.22 + 0.26 * share, 0.55 + 0.5 * share, 0.3 + 0.8 * share);
  }
}

function drawStart({ marks, letters, glows }: Layers, ghost: Ghost, { colour }: Look): void {
  const share = Math.min(1, ghost.age / WAKING_TICKS);
  const size = Math.min(1, 0.4 + share * 4);
  glows.pool(ghost, 2.2, colour, 0.4);
  marks.ring(ghost, WAKING_RING * (1 - 0.5 * share), RINGS.thin, colour, 0.3 * (1 - share));
  letters.moveTo(ghost, 1.2, ALARM).write('!', 1.1 * size, -0.95, 0.7);
  letters.moveTo(ghost, 1.2, colour).write('+1', 0.55 * size, 0.8, 0.9 + 0.3 * share);
}

export function drawSigns(
  layers: Layers,
  moment: Moment,
  ghost: Ghost,
  at: Point,
  look: Look,
): void {
  const { marks, glows, pieceEffects } = layers;
  const { phase } = ghost;
  const radius = radiusOf(ghost);
  // The first few hunters open a hoop as they cross, which warns the far side.
  if (ghost.isHunter && ghost.id < PIECES.HERO)
    pieceEffects.put(ghost.id, at, radius, look.colour, phase === 'hunting' ? 0.4 : 0);
  if (phase === 'away') return;
  marks.shadow(at, radius, 0.8 * look.solidity * (1 - look.subdued));
  if (phase === 'asleep') drawSleep(layers, moment, ghost, look);
  else if (phase === 'waking') drawStart(layers, ghost, look);
  else if (phase === 'appearing')
    marks.ring(at, radius + 0.3, RINGS.thin, DANGER, 1.5, ghost.age / APPEARING_TICKS);
  else if (phase === 'hunting') {
    glows.pool(at, 3, DANGER, 0.9);
    marks.ring(at, radius + 0.15, RINGS.toothed, DANGER, 0.45);
  } else if (phase === 'fleeing') {
    const { power, fullPower } = moment.state;
    glows.pool(at, 1.9, look.colour, 0.6);
    marks.ring(at, radius + 0.12, RINGS.thin, TREAT, 0.25, power / fullPower);
  }
}
