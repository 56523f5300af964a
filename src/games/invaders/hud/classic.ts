import { formatScore, formatTime } from '../../../platform/format';
import { TICK_SECONDS } from '../../../sim/time';
import type { Hud } from '../../contract/hud';
import { difficultyOf } from '../rules/classic/difficulties';
import { bonusesOf } from '../rules/classic/ending';
import type { ClassicState } from '../rules/classic/state';
import { isLastWave } from '../rules/classic/waves';
import { DANGER } from '../view/palette';
import { accuracyFigure, cityGauge, defeatOf, peopleFigure } from './battle';

const LOW_AMMO = 10;

function figures(state: ClassicState): Hud['figures'] {
  const wave = { label: 'Wave', value: `${state.wave}/${difficultyOf(state).waves}` };
  const people = peopleFigure(state);
  if (!state.outcome) {
    const ammo = { label: 'Ammo', value: String(state.ammo), isUrgent: state.ammo <= LOW_AMMO };
    return [wave, { label: 'Time', value: formatTime(state.tick * TICK_SECONDS) }, ammo, people];
  }
  const accuracy = accuracyFigure(state);
  if (state.outcome === 'lost') return [wave, people, accuracy];
  const bonuses = bonusesOf(state);
  return [
    people,
    { label: 'People bonus', value: `+${formatScore(bonuses.people)}` },
    accuracy,
    { label: 'Aim bonus', value: `+${formatScore(bonuses.accuracy)}` },
  ];
}

function banner(state: ClassicState): Hud['banner'] {
  const { warpLeft, wave, flagship, outcome } = state;
  if (outcome) return undefined;
  if (warpLeft > 0)
    return {
      title: `Wave ${wave}`,
      detail: isLastWave(state) ? 'The last one' : '',
      place: 'middle',
    };
  const isArriving = flagship && flagship.age < 0;
  return isArriving
    ? { title: 'Flagship', detail: 'Hit its wings while its shield is down', place: 'middle' }
    : undefined;
}

export function classicHud(state: ClassicState): Hud {
  const { lives, flagshipHealth } = difficultyOf(state);
  const city = cityGauge(state, 'City');
  const flagship = state.flagship && {
    label: 'Flagship',
    share: state.flagship.health / flagshipHealth,
    colour: DANGER,
  };
  return {
    figures: figures(state),
    lives: { label: 'Lives', left: state.lives, total: lives },
    timers: flagship ? [city, flagship] : [city],
    banner: banner(state),
    verdict: defeatOf(state),
  };
}
