// The hole that catches the ball, and the flying saucer that hovers over it.
import {
  AdditiveBlending,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  Vector3,
} from 'three';
import { ORIGIN, regular } from '../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { torus, lathe } from '../../../render/modelling/solids';
import { heldBall } from '../rules/saucer';
import type { Ball } from '../rules/state';
import { SAUCER } from '../rules/table/layout';
import { ABDUCTION } from '../rules/voyage/locks';
import type { Moment } from './moment';
import { CHROME, GREEN, NAVY, YELLOW } from './palette';
import type { SceneBuilder } from './scene-builder';

/** It waits over the right island, and swoops in above the hole while that holds a ball. */
const PERCH = { x: 214, y: 660, height: 104 };
export const HOVER = { x: SAUCER.x, y: SAUCER.y, height: 74 };
/** In multiball it laps the bumpers. */
const PATROL = { x: 0, y: 790, across: 170, along: 70, height: 130, radiansPerSecond: 1.7 };
/** Per second. */
const SWOOP = 8;
const SCALE = 1.4;

/** How far the beam has drawn a ball up, on its way to the lock. */
export function liftOf({ place, movedAt }: Ball, { state, turn }: Moment): number {
  if (place !== 'saucer' || !turn?.isLocking) return 0;
  return (HOVER.height - 12) * MathUtils.smoothstep((state.tick - movedAt) / ABDUCTION, 0.3, 1);
}

function isBeaming({ state, turn }: Moment): boolean {
  const isReleasing = turn?.multiball?.kind === 'lunar' && Boolean(state.voyage?.locks);
  return isReleasing || heldBall(state) !== undefined;
}

function flyToward(moment: Moment, goal: Vector3): Vector3 {
  const { x, y, height } = isBeaming(moment) ? HOVER : PERCH;
  if (isBeaming(moment) || !moment.turn?.multiball) return goal.set(x, y, height);
  const angle = moment.time * PATROL.radiansPerSecond;
  return goal.set(
    PATROL.x + PATROL.across * Math.cos(angle),
    PATROL.y + PATROL.along * Math.sin(angle),
    PATROL.height,
  );
}

export function buildSaucer(builder: SceneBuilder): void {
  const { playfield, lighting } = builder;
  let beam = 0;
  const lamp = lighting.lamp((moment) => 0.4 + 0.2 * moment.pulse(0.8) + 1.6 * beam);
  playfield
    .circle(SAUCER, SAUCER.radius)
    .fill(playfield.radial(SAUCER, SAUCER.radius, '#000000', '#000000', '#39406e'));
  builder.fixtures.add(torus(SAUCER.radius - 1, 1.1, 0.6), CHROME, SAUCER);
  lighting.pool(SAUCER, { colour: GREEN, radius: 95, strength: 3, lamp });

  const craft = new MeshBatch()
    .add(lathe([0, -5, 10, -5, 22, -1.5, 25, 0], 28), NAVY)
    .add(lathe([25, 0, 22, 2.4, 11, 6], 28), { ...CHROME, roughness: 0.2 })
    .add(lathe([11, 5, 10, 10, 6.5, 14, 0, 15.5]), {
      colour: GREEN,
      glow: 1.3,
      shade: 0.5,
      roughness: 0.05,
      lamp,
    });
  for (const at of regular(ORIGIN, 19, 8))
    craft.add(new SphereGeometry(2.1, 8, 6), neon(YELLOW, 6, lamp), at, 3.4);
  const mesh = builder.addMoving(craft, PERCH);
  const material = new MeshBasicMaterial({
    color: GREEN,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  const cone = new Mesh(lathe([SAUCER.radius + 6, 0, 9, HOVER.height]), material);
  cone.position.set(SAUCER.x, SAUCER.y, 0);
  builder.scene.add(cone);
  mesh.scale.setScalar(SCALE);
  mesh.rotation.order = 'XYZ';
  const [flight, goal] = [new Vector3(PERCH.x, PERCH.y, PERCH.height), new Vector3()];
  builder.animate((moment) => {
    const { time } = moment;
    flight.lerp(
      flyToward(moment, goal),
      builder.elapsed > 0 ? 1 - Math.exp(-SWOOP * builder.elapsed) : 1,
    );
    const astray = flight.distanceTo(goal);
    const tilt = 0.1 + Math.min(0.3, astray / 300) + 0.6 * moment.flash('jackpot', 1.2);
    beam = isBeaming(moment) ? 1 - MathUtils.smoothstep(astray, 5, 40) : 0;
    mesh.position.copy(flight).z += 3 * Math.sin(time * 2);
    material.opacity = beam * (0.45 + 0.15 * moment.pulse(2.5));
    mesh.rotation.set(tilt * Math.sin(time * 3.1), tilt * Math.cos(time * 3.1), time * 1.5);
  });
}
