import type { Point } from '../../../sim/math';
import { FIELD, HALF_WIDTH } from './field';
import type { Battle } from './state';

export const DISTRICT_COUNT = 10;
export const DISTRICT_SIZE = 10_000;
const DISTRICT_WIDTH = FIELD.width / DISTRICT_COUNT;
export const CITY_SIZE = DISTRICT_COUNT * DISTRICT_SIZE;

export function populationOf({ districts }: Battle): number {
  return districts.reduce((sum, people) => sum + people);
}

/** Of its middle. */
export function districtX(district: number): number {
  return (district + 0.5) * DISTRICT_WIDTH - HALF_WIDTH;
}

/** Fire spreads from a ruin, so that no part of the city is ever safe to give up. */
function nearestLiving({ districts }: Battle, x: number): { index: number; people: number }[] {
  const distance = (index: number): number => Math.abs(districtX(index) - x);
  return districts
    .map((people, index) => ({ index, people }))
    .filter(({ people }) => people > 0)
    .toSorted((a, b) => distance(a.index) - distance(b.index));
}

/** Returns how many were lost. */
export function strikeCity(state: Battle, x: number, toll: number): number {
  let lost = 0;
  for (const { index, people } of nearestLiving(state, x)) {
    const here = Math.min(people, toll - lost);
    state.districts[index] = people - here;
    lost += here;
  }
  return lost;
}

/** All that are left in the nearest district that has any. */
export function peopleNearest(state: Battle, { x }: Point): number {
  return nearestLiving(state, x)[0]?.people ?? 0;
}

/** The emptiest districts fill first. */
export function resettle({ districts }: Battle, people: number): void {
  const emptiest = [...districts.entries()].toSorted(([, a], [, b]) => a - b);
  let left = people;
  for (const [index, living] of emptiest) {
    const here = Math.min(left, DISTRICT_SIZE - living);
    districts[index] = living + here;
    left -= here;
  }
}
