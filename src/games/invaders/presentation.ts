import { formatPercent, formatScore, formatTime } from '../../platform/format';
import { TICK_SECONDS } from '../../sim/time';
import type { Presentation } from '../contract/game';
import type { Hud } from '../contract/hud';
import { GUIDE } from './guide';
import { MUSIC, TENSION } from './music';
import { SHOWCASE } from './showcase';
import { CITY_SIZE, populationOf } from './rules/city';
import { difficultyOf } from './rules/difficulties';
import { accuracyOf, bonusesOf } from './rules/ending';
import type { InvadersEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import type { InvadersState } from './rules/state';
import { isLastWave } from './rules/waves';
import { soundOf } from './sounds';
import { InvadersView } from './view';
import { AMBER, DANGER, FRIENDLY } from './view/palette';

const LOW_AMMO = 10;

function isBurning(state: InvadersState): boolean {
  return populationOf(state) < CITY_SIZE / 3;
}

function figures(state: InvadersState): Hud['figures'] {
  const wave = { label: 'Wave', value: `${state.wave}/${difficultyOf(state).waves}` };
  const people = { label: 'People', value: formatScore(populationOf(state)) };
  if (!state.outcome) {
    const ammo = { label: 'Ammo', value: String(state.ammo), isUrgent: state.ammo <= LOW_AMMO };
    return [
      wave,
      { label: 'Time', value: formatTime(state.tick * TICK_SECONDS) },
      ammo,
      { ...people, isUrgent: isBurning(state) },
    ];
  }
  const accuracy = { label: 'Accuracy', value: formatPercent(accuracyOf(state)) };
  if (state.outcome === 'lost') return [wave, people, accuracy];
  const bonuses = bonusesOf(state);
  return [
    people,
    { label: 'People bonus', value: `+${formatScore(bonuses.people)}` },
    accuracy,
    { label: 'Aim bonus', value: `+${formatScore(bonuses.accuracy)}` },
  ];
}

function banner(state: InvadersState): Hud['banner'] {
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

function verdict({ outcome, lives }: InvadersState): string | undefined {
  if (outcome !== 'lost') return undefined;
  return lives > 0 ? 'City lost' : 'Shot down';
}

function hud(state: InvadersState): Hud {
  const { lives, flagshipHealth } = difficultyOf(state);
  const city = {
    label: 'City',
    share: populationOf(state) / CITY_SIZE,
    colour: isBurning(state) ? AMBER : FRIENDLY,
  };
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
    verdict: verdict(state),
  };
}

function tension(state: InvadersState): number {
  if (state.flagship && isLastWave(state)) return TENSION.lastFight;
  return isBurning(state) ? TENSION.cityBurning : 0;
}

export const presentation: Presentation<InvadersState, InvadersEvent, Knob> = {
  soundtrack: (speaker, state) => speaker.keepPlaying(MUSIC, tension(state)),
  sound: soundOf,
  hud,
  guide: async () => GUIDE,
  showcase: SHOWCASE,
  view: InvadersView.build,
};
