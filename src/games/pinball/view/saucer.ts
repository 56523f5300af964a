// The hole that catches the ball, and the flying saucer that hovers over it.
import { SphereGeometry } from 'three';
import { regular } from '../../../stage/outlines';
import { neon, PartsBin } from '../../../stage/parts-bin';
import { hoop, turned } from '../../../stage/solids';
import { SAUCER } from '../rules/table/layout';
import type { Moment } from './moment';
import { CHROME, GREEN, STEEL, YELLOW } from './palette';
import type { Workshop } from './workshop';

const HOVER = { y: SAUCER.y + 14, height: 44 };

function beam(moment: Moment): number {
  const isHolding = moment.state.balls.some((ball) => ball.place === 'saucer');
  return isHolding
    ? Math.min(1, 0.5 + moment.since('saucerCatch'))
    : moment.flash('saucerEject', 0.6);
}

export function buildSaucer(shop: Workshop): void {
  const { playfield, lighting } = shop;
  const lamp = lighting.lamp((moment) => 0.4 + 0.2 * moment.pulse(0.8) + 1.6 * beam(moment));
  playfield
    .circle(SAUCER, SAUCER.radius)
    .fill(playfield.radial(SAUCER, SAUCER.radius, '#000000', '#000000', '#39406e'));
  shop.hardware.add(hoop(SAUCER.radius - 1, 1.1, 0.6), neon(YELLOW, 4, lamp), SAUCER);
  lighting.pool(SAUCER, { colour: GREEN, radius: 95, strength: 3, lamp });

  const craft = new PartsBin()
    .add(turned([0, -5, 10, -5, 22, -1.5, 25, 0], 28), STEEL)
    .add(turned([25, 0, 22, 2.4, 11, 6], 28), CHROME)
    .add(turned([11, 5, 10, 10, 6.5, 14, 0, 15.5]), {
      colour: GREEN,
      glow: 1.6,
      roughness: 0.05,
      lamp,
    });
  for (const at of regular({ x: 0, y: 0 }, 19, 8))
    craft.add(new SphereGeometry(2.1, 8, 6), neon(YELLOW, 6, lamp), at, 3.4);
  const mesh = shop.moving(craft, { x: SAUCER.x, y: HOVER.y });
  mesh.rotation.order = 'XYZ';
  shop.animate((moment) => {
    const { time } = moment;
    const tilt = 0.1 + 0.25 * beam(moment);
    mesh.position.z = HOVER.height + 2.5 * Math.sin(time * 2);
    mesh.rotation.set(tilt * Math.sin(time * 3.1), tilt * Math.cos(time * 3.1), time * 1.5);
  });
}
