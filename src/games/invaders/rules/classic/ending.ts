import { populationOf } from '../city';
import { eventAt } from '../events';
import { accuracyOf } from '../shots';
import type { ClassicState, Play } from './state';

const BONUS = { perPerson: 0.05, forPerfectAim: 3000 };

export function bonusesOf(state: ClassicState): { people: number; accuracy: number } {
  return {
    people: Math.round(populationOf(state) * BONUS.perPerson),
    accuracy: Math.round(accuracyOf(state) * BONUS.forPerfectAim),
  };
}

/** Call once the next enemy has had its chance to come. */
export function decide({ state, emit }: Play): void {
  if (state.lives <= 0 || populationOf(state) === 0) {
    state.outcome = 'lost';
  } else if (state.aliens.length === 0 && !state.flagship) {
    const { people, accuracy } = bonusesOf(state);
    state.score += people + accuracy;
    state.outcome = 'won';
  }
  if (state.outcome) emit(eventAt(state.outcome, state.ships[0]));
}
