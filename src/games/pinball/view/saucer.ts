// The hole that catches the ball, and the flying saucer that hovers over it.
import { AdditiveBlending, MathUtils, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { lerp } from '../../../sim/math';
import { ORIGIN, regular } from '../../../stage/outlines';
import { neon, PartsBin } from '../../../stage/parts-bin';
import { hoop, turned } from '../../../stage/solids';
import { SAUCER } from '../rules/table/layout';
import type { Moment } from './moment';
import { GREEN, NAVY, VIOLET, YELLOW } from './palette';
import type { Workshop } from './workshop';

/** It waits over the right island, and swoops in above the hole while that holds a ball. */
const PERCH = { x: 214, y: 660, height: 104 };
const OVERHEAD = { x: SAUCER.x, y: SAUCER.y, height: 74 };
const SWOOP_SECONDS = 0.45;
const SCALE = 1.4;

function beam(moment: Moment): number {
  const isHolding = moment.state.balls.some((ball) => ball.place === 'saucer');
  const seconds = isHolding
    ? moment.since('saucerCatch')
    : SWOOP_SECONDS - moment.since('saucerEject');
  return MathUtils.smoothstep(seconds, 0, SWOOP_SECONDS);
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
    .add(turned([0, -5, 10, -5, 22, -1.5, 25, 0], 28), NAVY)
    .add(turned([25, 0, 22, 2.4, 11, 6], 28), { colour: VIOLET, metalness: 0.7, glow: 0.15 })
    .add(turned([11, 5, 10, 10, 6.5, 14, 0, 15.5]), {
      colour: GREEN,
      glow: 1.3,
      shade: 0.5,
      roughness: 0.05,
      lamp,
    });
  for (const at of regular(ORIGIN, 19, 8))
    craft.add(new SphereGeometry(2.1, 8, 6), neon(YELLOW, 6, lamp), at, 3.4);
  const mesh = shop.place(craft, PERCH);
  const material = new MeshBasicMaterial({
    color: GREEN,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  const cone = new Mesh(turned([SAUCER.radius + 6, 0, 9, OVERHEAD.height]), material);
  cone.position.set(SAUCER.x, SAUCER.y, 0);
  shop.scene.add(cone);
  mesh.scale.setScalar(SCALE);
  mesh.rotation.order = 'XYZ';
  shop.animate((moment) => {
    const { time } = moment;
    const share = beam(moment);
    const tilt = 0.1 + 1.2 * share * (1 - share);
    const height = lerp(PERCH.height, OVERHEAD.height, share) + 3 * Math.sin(time * 2);
    mesh.position.set(lerp(PERCH.x, OVERHEAD.x, share), lerp(PERCH.y, OVERHEAD.y, share), height);
    material.opacity = share ** 8 * (0.45 + 0.15 * moment.pulse(2.5));
    mesh.rotation.set(tilt * Math.sin(time * 3.1), tilt * Math.cos(time * 3.1), time * 1.5);
  });
}
