import { MathUtils } from 'three';
import { itemAt } from '../../../sim/data';
import { ALIENS } from '../drawings';
import { REARING_TICKS } from '../rules/sorties';
import { STRIDE } from '../rules/classic/fleet';
import { CLASSIC_KINDS as KINDS } from '../rules/kinds';
import type { Alien } from '../rules/state';
import { WARP_TICKS } from '../rules/classic/waves';
import { INKS } from './palette';
import type { DrawContext } from './draw-context';
import { Voxels } from './voxels';
import { placeOf, type Moment } from './scene-builder';

const VOXEL = 0.132;
/** A wave's worth of each kind, alive and bursting. */
const CAPACITY = 60;
const BURST = { seconds: 1.3, speed: 9 };

function drawAlien({ glows }: DrawContext, moment: Moment, alien: Alien, figure: Voxels): void {
  const { state, time } = moment;
  const { role, id, vx, vy } = alien;
  const at = placeOf(moment, alien);
  const ink = itemAt(INKS.aliens, KINDS.indexOf(alien.kind as never));
  const isAway = role !== 'marching' && role !== 'rearing';
  const rearing = role === 'rearing' ? alien.age / REARING_TICKS : 0;
  const step = isAway || rearing > 0 || state.outcome ? time * 7 : state.fleet.marched / STRIDE;
  const warp = state.warpLeft / WARP_TICKS;
  const lean = isAway
    ? MathUtils.clamp(vx * 0.07, -0.7, 0.7) * Math.min(1, alien.age / 30) * (vy > 0 ? -1 : 1)
    : 0;
  const sway = 0.05 * Math.sin(time * 2.2 + id * 1.3) + 0.25 * rearing * Math.sin(time * 40);
  figure.pose.set(
    lean + sway,
    0.14 * Math.sin(time * 1.3 + id * 0.6) + lean,
    Math.floor(step) % 2,
    0.35 * rearing * moment.pulse(8),
  );
  figure.fate.x = warp;
  figure.put(at, 1 + 0.15 * rearing + 0.06 * moment.flash('beat', 0.2));
  glows
    .ink(ink, (0.16 + rearing) * (1 - warp), 0.5 * (1 - warp))
    .at(-0.6)
    .put('SOFT', at.x, at.y, 2);
  if (isAway)
    glows
      .ink(ink, role === 'returning' ? 0.6 : 2.4)
      .at(-0.5)
      .streak('TAIL', at, alien, 0.9, 1 + Math.hypot(vx, vy) * 0.45);
}

export function buildSwarm(context: DrawContext): void {
  const { builder, glows, recent } = context;
  const figures = KINDS.map((kind) => new Voxels(builder, ALIENS[kind], VOXEL, CAPACITY));
  builder.animate((moment) => {
    for (const alien of moment.state.aliens)
      drawAlien(context, moment, alien, itemAt(figures, KINDS.indexOf(alien.kind as never)));
    for (const type of ['kill', 'landing'] as const) {
      recent.each(type, moment.time, BURST.seconds, (event, age) => {
        const figure = itemAt(figures, event.index);
        figure.pose.w = Math.max(0, 1 - age * 12);
        figure.fate.set(0, age, BURST.speed, 0);
        figure.put(event);
        glows
          .ink(itemAt(INKS.aliens, event.index), 5 * Math.max(0, 1 - age * 3.5) ** 2)
          .at(0.6)
          .put('STAR', event.x, event.y, 2.8);
      });
    }
    for (const figure of figures) figure.commit();
  });
}
