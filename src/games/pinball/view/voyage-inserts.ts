// The lamps that only three-ball has rules for. In one-ball they stay dim.
import { TAU } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { polar } from '../../../render/modelling/outlines';
import { OUTLANE_X } from '../rules/table/layout';
import { TOP_MULTIPLIER } from '../rules/voyage/lanes';
import { MISSIONS } from '../rules/voyage/missions';
import { LOCKS_NEEDED } from '../rules/voyage/multiball';
import type { Voyage } from '../rules/voyage/state';
import { buildInsert, type Insert } from './insert';
import type { Moment } from './moment';
import { CYAN, GREEN, ORANGE, PINK, YELLOW } from './palette';
import { MEDALLION } from './playfield';
import type { SceneBuilder } from './scene-builder';

const LEVELS = { off: 0.03, waiting: 0.3, on: 1 };
/** The save's lamp hurries through its last seconds. */
const LAST_SECONDS = 3;

type Rule = (voyage: Voyage, moment: Moment) => keyof typeof LEVELS | 'next';

function buildLamp(builder: SceneBuilder, insert: Omit<Insert, 'level'>, rule: Rule): void {
  buildInsert(builder, {
    ...insert,
    level: (moment) => {
      const { voyage } = moment.state;
      const style = voyage ? rule(voyage, moment) : 'off';
      return style === 'next' ? 0.1 + moment.pulse(2) : LEVELS[style];
    },
  });
}

/** Four places up each side of the medallion. */
function flank(side: number, step: number): { x: number; y: number } {
  const angle = (step - 1.5) * 0.3;
  return polar(MEDALLION, 121, side > 0 ? angle : TAU / 2 - angle);
}

export function buildVoyageInserts(builder: SceneBuilder): void {
  for (const index of MISSIONS.keys()) {
    const offset = (index - (MISSIONS.length - 1) / 2) * (6 / MISSIONS.length);
    const at = { x: offset * 24, y: 190 + offset * offset * 1.9 };
    const label = String(index + 1);
    buildLamp(builder, { ...at, shape: 'hexagon', size: 10, colour: ORANGE, label }, (voyage) => {
      if (voyage.finished[index]) return 'on';
      return voyage.nextMission === index && !voyage.turn.multiball ? 'next' : 'off';
    });
  }
  for (let lock = 0; lock < LOCKS_NEEDED; lock++) {
    const style = { shape: 'plate', size: 11, colour: GREEN, label: 'LOCK' } as const;
    buildLamp(builder, { ...flank(-1, lock + 1), ...style }, ({ locks, locksLit, turn }) => {
      if (lock >= locks + locksLit) return 'off';
      if (lock < locks) return 'on';
      return turn.mission || turn.multiball ? 'waiting' : 'next';
    });
  }
  const extra = { shape: 'plate', size: 11, colour: PINK, label: 'EXTRA' } as const;
  buildLamp(builder, { ...flank(-1, 0), ...extra }, (voyage) =>
    voyage.isExtraBallLit ? 'next' : 'off',
  );
  for (let times = 2; times <= TOP_MULTIPLIER; times++) {
    const style = { shape: 'plate', size: 11, colour: YELLOW, label: `${times}X` } as const;
    buildLamp(builder, { ...flank(1, times - 2), ...style }, ({ turn }) =>
      turn.multiplier >= times ? 'on' : 'off',
    );
  }
  const save = { x: 0, y: 152, shape: 'plate', size: 12, colour: CYAN, label: 'SAVE' } as const;
  buildLamp(builder, save, ({ turn }, { state }) => {
    const left = (turn.saveUntil - state.tick) * TICK_SECONDS;
    return turn.isSaveWaiting || left > LAST_SECONDS ? 'on' : left > 0 ? 'next' : 'off';
  });
  const kick = { x: -OUTLANE_X, y: 256, shape: 'arrow', size: 13, colour: GREEN } as const;
  buildLamp(builder, kick, ({ turn }) => (turn.isKickbackLit ? 'on' : 'off'));
}
