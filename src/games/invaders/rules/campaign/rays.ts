// Snipers' and bosses' rays. Each shows its line before it burns, and bunkers do not stop it.
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { SHIP } from '../field';
import { hitShip, nearestShip } from '../ship';
import { remove, type Moving } from '../state';
import type { CampaignState, Play, Ray } from './state';

const STYLES: Readonly<Record<Ray['style'], Pick<Ray, 'halfWidth' | 'warning' | 'burn'>>> = {
  snipe: { halfWidth: 0.3, warning: ticks(0.8), burn: ticks(0.6) },
  beam: { halfWidth: 1.3, warning: ticks(1), burn: ticks(0.8) },
  lightning: { halfWidth: 0.7, warning: ticks(0.9), burn: ticks(0.3) },
};

/** Where the nearest ship will be when a snipe burns, if it keeps going and turns at the wall. */
export function leadOf(state: CampaignState, from: Point): number {
  const { x, vx } = nearestShip(state, from);
  const { warning, burn } = STYLES.snipe;
  const ahead = x + vx * (warning + burn / 2) * TICK_SECONDS;
  return 2 * clamp(ahead, -SHIP.limit, SHIP.limit) - ahead;
}

/** A ray from a body moves with it, and one from a bare place stays there. */
export function aimRay(
  { state, emit }: Play,
  style: Ray['style'],
  from: Point | Moving,
  toX: number,
): void {
  state.rays.push({
    id: state.nextId++,
    x: from.x,
    y: from.y,
    toX: clamp(toX, -SHIP.limit, SHIP.limit),
    age: 0,
    ...STYLES[style],
    source: 'id' in from ? from.id : null,
    style,
  });
  emit(eventAt('aim', from));
}

function sourceOf({ aliens, boss }: CampaignState, ray: Ray): Point | null {
  if (ray.source === null) return ray;
  for (const alien of aliens) if (alien.id === ray.source) return alien;
  for (const part of boss?.parts ?? []) if (part.id === ray.source && part.health > 0) return part;
  return null;
}

export function burnRays(play: Play): void {
  const { state, emit } = play;
  for (let index = state.rays.length - 1; index >= 0; index--) {
    const ray = itemAt(state.rays, index);
    const source = sourceOf(state, ray);
    if (!source || ++ray.age >= ray.warning + ray.burn) {
      remove(state.rays, ray);
      continue;
    }
    ray.x = source.x;
    ray.y = source.y;
    if (ray.age < ray.warning) continue;
    if (ray.age === ray.warning)
      emit(eventAt(ray.style === 'beam' ? 'beam' : 'snipe', { x: ray.toX, y: SHIP.y }));
    for (const ship of state.ships)
      if (ship.protection === 0 && Math.abs(ship.x - ray.toX) < ray.halfWidth + SHIP.radius)
        hitShip(play, ship);
  }
}
