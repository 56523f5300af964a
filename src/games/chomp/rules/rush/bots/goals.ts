// What a bot makes for next.
import type { Point } from '../../../../../sim/math';
import { span } from '../../board';
import type { Routes } from '../routes';
import type { RushState } from '../state';
import { routeOn } from '../trails';
import type { Observation } from './sight';

/** The length of train at which each goes for the orb. */
const DARES = { reacting: 12, planning: 24 };

/** Whether it keeps off the orb, to let the train grow. */
export function isSaving({ train }: Observation, plans: boolean, secondsLeft: number): boolean {
  return train < (plans ? DARES.planning : DARES.reacting) && !(plans && secondsLeft < 8);
}

/** A player knows what they have eaten, so this is not delayed. */
export function foodOn(state: RushState, routes: Routes): Point[] {
  return state.trails.flatMap(({ fruit, pellets }, side) =>
    fruit ? [fruit] : routeOn(routes, state, side).pellets.filter((_, index) => pellets[index]),
  );
}

export function nearest(places: readonly Point[], to: Point): Point | null {
  let best: Point | null = null;
  for (const place of places) if (!best || span(place, to) < span(best, to)) best = place;
  return best;
}
