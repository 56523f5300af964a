// What a puzzle adds to the tank: pegs, springs, currents, and a shell for its pearl.
import { CapsuleGeometry, Mesh, PlaneGeometry, Vector2, Vector4 } from 'three';
import currentShader from '../../../../shaders/games/spinner/current.frag?raw';
import { distance, lerp, TAU } from '../../../sim/math';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { angleOf, ORIGIN, polar, regular, roundedBox } from '../../../render/modelling/outlines';
import { around } from '../../../render/modelling/canvas-painter';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { slab, wire } from '../../../render/modelling/solids';
import type { Current, Obstacle } from '../rules/layout';
import { HUB, SHELL } from '../rules/tank';
import { addRivets, disc, dome, ring } from './brasswork';
import { AMBER, BRASS, BRONZE, COPPER, lens, PINK } from './palette';
import { TANK_DEPTH, type SceneBuilder } from './scene-builder';

const COIL = { length: 0.8, radius: 0.26, turns: 3, gap: 1.1 };
const SCALLOP = { ribs: 9, radius: 1.75 };

export function buildFurniture(builder: SceneBuilder): void {
  const { obstacles, currents } = builder.mode.layout;
  for (const [index, obstacle] of obstacles.entries())
    (obstacle.kind === 'peg' ? buildPeg : buildSpring)(builder, obstacle, index);
  for (const current of currents) buildCurrent(builder, current);
  if (builder.puzzle?.goal === 'pearl') buildShell(builder);
}

function buildPeg(
  { fixtures, lighting }: SceneBuilder,
  { from, radius }: Obstacle,
  index: number,
): void {
  const lamp = lighting.lamp((moment) => 0.35 + 2 * moment.flash('peg', 0.4, index));
  fixtures
    .add(disc(radius * 0.45, -TANK_DEPTH, -0.4), BRONZE, from)
    .add(disc(radius - 0.05, -0.5, 0.15), COPPER, from)
    .add(ring(radius - 0.08, 0.08), lens(AMBER, 1.6, lamp), from, 0.12)
    .add(dome(radius * 0.55, radius * 0.4), { ...BRASS, shade: 1.6 }, from, 0.15);
  addRivets(fixtures, regular(from, radius * 0.7, 6), 0.15, radius * 0.07);
  lighting.pool(from, { colour: AMBER, radius: radius + 1.2, strength: 0.6, lamp });
}

/** A lit pad on coils, which are on the side away from the middle of the tank. */
function buildSpring(builder: SceneBuilder, { from, to, radius }: Obstacle, index: number): void {
  const middle = { x: lerp(from.x, to.x, 0.5), y: lerp(from.y, to.y, 0.5) };
  const span = distance(from, to);
  const slope = angleOf(from, to);
  const facing = Math.sin(angleOf(middle, HUB) - slope) > 0 ? slope : slope + Math.PI;
  const lamp = builder.lighting.lamp((moment) => 0.6 + 2 * moment.flash('spring', 0.4, index));
  const backing = roundedBox(around(ORIGIN, span, 0.18), 0.08);
  // It is built on its backing, so that scaling it squeezes the coils.
  const batch = new MeshBatch()
    .add(new CapsuleGeometry(radius, span, 4, 12).rotateZ(TAU / 4), lens(PINK, 2.6, lamp), {
      x: 0,
      y: COIL.length,
    })
    .add(slab(backing, -0.6, 0.1, 0.04), COPPER);
  const coils = Math.max(2, Math.round(span / COIL.gap));
  for (let coil = 0; coil < coils; coil++) {
    const steps = COIL.turns * 8;
    const helix = Array.from({ length: steps + 1 }, (_, step) => {
      const { x, y } = polar(ORIGIN, COIL.radius, (step * TAU) / 8);
      return {
        x: x + ((coil + 0.5) / coils - 0.5) * span,
        y: (COIL.length * step) / steps,
        height: y - 0.2,
      };
    });
    batch.add(wire(helix, 0.055, steps * 2, 4), { ...BRASS, shade: 2.5, glow: 0.25 });
  }
  const mesh = builder.addMesh(batch, polar(middle, COIL.length, facing - TAU / 4));
  mesh.rotation.z = facing;
  builder.lighting.pool(middle, { colour: PINK, radius: span / 2, strength: 0.3, lamp });
  builder.animate((moment) => (mesh.scale.y = 1 - 0.5 * moment.wobble('spring', 0.6, 5, index)));
}

function buildCurrent(builder: SceneBuilder, { min, max, push }: Current): void {
  const uniforms = {
    bounds: { value: new Vector4(min.x, min.y, max.x, max.y) },
    heading: { value: new Vector2(push.x, push.y).normalize() },
  };
  const plane = new PlaneGeometry(max.x - min.x, max.y - min.y).translate(
    (min.x + max.x) / 2,
    (min.y + max.y) / 2,
    0,
  );
  builder.addLayer(
    new Mesh(plane, builder.material({ ...AS_LIGHT, uniforms, fragmentShader: currentShader })),
    'pane',
  );
}

/** An open scallop, behind the play. */
function buildShell({ fixtures, lighting }: SceneBuilder): void {
  const lamp = lighting.lamp((moment) => 0.12 + 0.7 * moment.flash('pearl', 2.5));
  const hinge = { x: SHELL.x, y: SHELL.y - 0.6 };
  for (let rib = 0; rib < SCALLOP.ribs; rib++) {
    const angle = lerp(0.04, 0.46, rib / (SCALLOP.ribs - 1)) * TAU;
    const half = SCALLOP.radius / 2;
    const shape = dome(1, 0.25, 12).scale(half, 0.27, 1).translate(half, 0, 0).rotateZ(angle);
    fixtures.add(
      shape,
      { colour: rib % 2 ? '#ff9ab8' : '#ffc8d8', roughness: 0.3, glow: 1.2, lamp },
      hinge,
      -0.9,
    );
  }
  lighting.pool(SHELL, { colour: PINK, radius: 2.4, strength: 1, lamp });
}
