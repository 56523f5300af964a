// The parts of the HUD that every mode has.
import { formatPercent, formatScore } from '../../../platform/format';
import type { Figure, Gauge } from '../../contract/hud';
import { CITY_SIZE, populationOf } from '../rules/city';
import { accuracyOf } from '../rules/shots';
import type { Battle } from '../rules/state';
import { AMBER, FRIENDLY } from '../view/palette';

export function isBurning(state: Battle): boolean {
  return populationOf(state) < CITY_SIZE / 3;
}

export function peopleFigure(state: Battle): Figure {
  const isUrgent = !state.outcome && isBurning(state);
  return { label: 'People', value: formatScore(populationOf(state)), isUrgent };
}

export function accuracyFigure(state: Battle): Figure {
  return { label: 'Accuracy', value: formatPercent(accuracyOf(state)) };
}

export function cityGauge(state: Battle, label: string): Gauge {
  const colour = isBurning(state) ? AMBER : FRIENDLY;
  return { label, share: populationOf(state) / CITY_SIZE, colour };
}

export function defeatOf({ outcome, lives }: Battle): string | undefined {
  if (outcome !== 'lost') return undefined;
  return lives > 0 ? 'City lost' : 'Shot down';
}
