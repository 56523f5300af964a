// A planet that turns at the head of the table, and a rocket that fires on a launch, an orbit or a mission.
import { CanvasTexture, SphereGeometry, SRGBColorSpace } from 'three';
import { TAU } from '../../../sim/math';
import { ORIGIN, points } from '../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { torus, rod, slab, lathe, upright } from '../../../render/modelling/solids';
import { celebration } from './light-show';
import type { Moment } from './moment';
import { CHROME, CYAN, GOLD, ORANGE, printed, RED, WHITE } from './palette';
import type { SceneBuilder } from './scene-builder';

export const PLANET = { x: 0, y: 962, height: 78, radius: 36 };
const ROCKET = { x: -214, y: 640, height: 92 };

export function buildToys(builder: SceneBuilder): void {
  buildPlanet(builder);
  buildRocket(builder);
}

function buildPlanet(builder: SceneBuilder): void {
  const { height, radius } = PLANET;
  const texture = new CanvasTexture(builder.art.gas);
  texture.colorSpace = SRGBColorSpace;
  const lamp = builder.lighting.lamp(
    (moment) => 1 + 3 * moment.flash('rolloversDone', 1.2) + 3 * celebration(moment),
  );
  const globe = new MeshBatch().add(
    upright(new SphereGeometry(radius, 32, 20)),
    printed(0.08, lamp),
  );
  const mesh = globe.mesh(builder.lighting.surface(texture));
  mesh.position.set(PLANET.x, PLANET.y, height);
  builder.scene.add(mesh);
  mesh.rotation.order = 'YXZ';
  builder.animate(({ time }) => mesh.rotation.set(0, 0.3, time * 0.4));

  const rings = [
    [torus(radius * 1.35, 1.8), GOLD],
    [torus(radius * 1.52, 0.8), GOLD],
    [torus(radius * 1.68, 1.6), GOLD],
  ] as const;
  for (const [ring, finish] of rings)
    builder.fixtures.add(ring.scale(1, 0.55, 1).rotateY(0.3), finish, PLANET, height);
  const stand = lathe([10, 20, 9, 23, 4, 27, 3.5, height]);
  builder.fixtures.add(stand, CHROME, { x: PLANET.x, y: PLANET.y + 32 });
}

function thrust(moment: Moment): number {
  return Math.max(
    moment.flash('launch', 1.5),
    moment.flash('orbit', 1.8),
    moment.flash('missionStart', 2.6),
    moment.flash('missionDone', 2),
    moment.flash('spinner', 0.4) / 2,
  );
}

function buildRocket(builder: SceneBuilder): void {
  const lamp = builder.lighting.lamp(
    (moment) => 0.55 + 0.12 * moment.pulse(2.7) + 1.5 * thrust(moment),
  );
  const fin = points(8, -28, 25, -42, 24, -22, 11, -2);
  const parts = new MeshBatch()
    .add(lathe([0, -30, 8.4, -30, 13, -12, 14, 6, 11.2, 22]), WHITE)
    .add(lathe([11.2, 22, 6.6, 36, 0, 48]), RED)
    .add(torus(11.5, 1.2, 22), GOLD)
    .add(lathe([9.6, -39, 6, -30]), GOLD)
    .add(lathe([0, -66, 5, -50, 7.2, -38]), neon('#ffa020', 7, lamp))
    .add(upright(torus(5.2, 1.3)), CHROME, { x: 0, y: -13.4 }, 7)
    .add(new SphereGeometry(4.8, 12, 8), neon(CYAN, 2), { x: 0, y: -11.6 }, 7);
  for (const turn of [0.08, 0.42, 0.75])
    parts.add(upright(slab(fin, -1.2, 1.2, 0.7)).rotateZ(turn * TAU), RED, ORIGIN);
  const mesh = builder.addMoving(parts, ROCKET, ROCKET.height);
  mesh.rotation.set(-0.75, 0, -0.3);
  builder.castAtRest(parts, mesh);
  builder.fixtures.add(rod(1.8, 0, ROCKET.height), CHROME, ROCKET);
  builder.lighting.pool(
    { x: ROCKET.x - 10, y: ROCKET.y - 50 },
    { colour: ORANGE, radius: 90, strength: 3, lamp },
  );
  builder.animate((moment) => {
    const push = thrust(moment);
    mesh.position.z = ROCKET.height + 8 * push;
    mesh.rotation.set(-0.75 + 0.05 * push * Math.sin(moment.time * 55), 0, -0.3);
  });
}
