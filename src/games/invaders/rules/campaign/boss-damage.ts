// Shots against a boss: only the parts of its present phase can be hurt.
import { itemAt } from '../../../../sim/data';
import { eventAt } from '../events';
import { SHOT_RADIUS } from '../field';
import { countHit, noShotHit, type ShotHit } from '../shots';
import type { Bullet } from '../state';
import { placeAt, sweepCircle } from '../sweeps';
import { BOSSES } from './bosses';
import { earn, extendChain } from './chain';
import { addWreck } from './kills';
import type { Boss, CampaignState, Part, Play } from './state';

const POINTS = { hit: 30, part: 2000 };
const MET = noShotHit<Part>();
const PLATE = { id: 0, x: 0, y: 0, vx: 0, vy: 0 };

export function isFighting({ stance }: Boss): boolean {
  return stance === 'moving' || stance === 'charging' || stance === 'attacking';
}

/** Those that must be broken to end this phase. */
export function partsInPlay(boss: Boss): Part[] {
  const { parts } = BOSSES[boss.design];
  return boss.parts.filter(
    ({ health }, index) => health > 0 && itemAt(parts, index).phase === boss.phase,
  );
}

export function standingParts({ parts }: Boss): Part[] {
  return parts.filter(({ health }) => health > 0);
}

export function radiusOf({ design, parts }: Boss, part: Part): number {
  return itemAt(BOSSES[design].parts, parts.indexOf(part)).radius;
}

/** From 1 for a whole boss to 0. */
export function healthOf({ parts }: Boss): number {
  const total = (of: 'health' | 'fullHealth'): number =>
    parts.reduce((sum, part) => sum + part[of], 0);
  return total('health') / total('fullHealth');
}

/** A meeting with no target is with its armour. */
export function sweepBoss({ boss }: CampaignState, shot: Bullet): ShotHit<Part> {
  MET.target = null;
  MET.share = Infinity;
  if (!boss || boss.stance === 'arriving' || boss.stance === 'dying') return MET;
  const { armour, parts } = BOSSES[boss.design];
  for (const { x, y, radius } of armour) {
    PLATE.x = boss.x + x;
    PLATE.y = boss.y + y;
    MET.share = Math.min(MET.share, sweepCircle(shot, PLATE, radius + SHOT_RADIUS));
  }
  for (let index = 0; index < parts.length; index++) {
    const part = itemAt(boss.parts, index);
    if (part.health === 0) continue;
    const share = sweepCircle(shot, part, itemAt(parts, index).radius + SHOT_RADIUS);
    if (share >= MET.share) continue;
    MET.share = share;
    MET.target = part;
  }
  return MET;
}

export function strikeBoss(play: Play, shot: Bullet, { target, share }: ShotHit<Part>): void {
  const { state, emit } = play;
  const { boss } = state;
  const at = placeAt(shot, share);
  const { force } = shot;
  shot.force = 0;
  if (!boss || !target || !isFighting(boss) || !partsInPlay(boss).includes(target))
    return emit(eventAt('deflect', at));
  const index = boss.parts.indexOf(target);
  countHit(play, shot);
  target.health = Math.max(0, target.health - Math.min(force, 2));
  earn(state, POINTS.hit);
  extendChain(play, at, 1);
  if (target.health > 0) return emit(eventAt('dent', at, { index }));
  emit(eventAt('partDown', target, { index, points: earn(state, POINTS.part) }));
  if (boss.phase < BOSSES[boss.design].phases.length - 1)
    addWreck(state, null, target).vx = target.vx;
}
