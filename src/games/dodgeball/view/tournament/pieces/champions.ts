// Each champion shows off in its own way.
import { TAU } from '../../../../../sim/math';
import type { HabitName } from '../../../rules/tournament/habits';
import { radiusOf, type Athlete } from '../../../rules/tournament/state';
import type { Actor } from './actor';
import { INKS, type Pens } from './pens';

type Flourish = (pens: Pens, actor: Actor, time: number) => void;

const JUGGLED = [INKS.gold, INKS.magic, INKS.white];

const FLOURISHES: Partial<Record<HabitName, Flourish>> = {
  /** Steam from both ears. */
  bulldozer({ air }, { head }, time) {
    for (let puff = 0; puff < 10; puff++) {
      const share = (time * 0.9 + puff / 10) % 1;
      const across = (puff % 2 ? 1 : -1) * (0.75 + 0.75 * Math.sqrt(share));
      air.ink(INKS.white, 1.1, 0.85 * (1 - share));
      air.put('PUFF', head, 0.12 + 0.3 * share, across, 0.8 * share * share - 0.2);
    }
  },
  /** Stars that wind up round her. */
  conjurer({ air }, { feet }, time) {
    air.ink(INKS.magic, 2, 1);
    for (let star = 0; star < 8; star++) {
      const share = (time * 0.4 + star / 8) % 1;
      const across = 1.25 * Math.sin(star * 2.4 + share * TAU);
      air.put('STAR', feet, 0.2 * Math.sin(Math.PI * share), across, 2.8 * share, time);
    }
  },
  /** Jewels in an arc over his crown, too small to be taken for balls. */
  juggler({ air }, { head }, time) {
    for (let jewel = 0; jewel < 6; jewel++) {
      const angle = ((time * 0.5 + jewel / 6) % 1) * Math.PI;
      air.ink(JUGGLED[jewel % JUGGLED.length] ?? INKS.gold, 1.5, Math.min(1, 5 * Math.sin(angle)));
      air.put('DOT', head, 0.14, 1.35 * Math.cos(angle), 2.1 * Math.sin(angle) - 0.7);
    }
  },
};

/** It draws nothing for anyone else. */
export function drawChampion(pens: Pens, actor: Actor, athlete: Athlete, time: number): void {
  const flourish = athlete.mind && FLOURISHES[athlete.mind.habit];
  if (!flourish) return;
  const { x, y } = actor.feet;
  pens.floor.ink(INKS.gold, 1.2, 0.9).gauge(x, y, radiusOf(athlete), 0.1);
  flourish(pens, actor, time);
}
