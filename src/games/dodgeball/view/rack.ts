// The throwing machine: a row of ports along the whole right edge, under a trough of spare balls.
import type { BufferGeometry } from 'three';
import vertexShader from '../../../../shaders/games/dodgeball/port.vert?raw';
import { itemAt } from '../../../sim/data';
import { clamp, TAU, type Point } from '../../../sim/math';
import { between, seeded } from '../../../sim/random';
import type { Throw } from '../rules/state';
import { Instances } from '../../../render/modelling/instances';
import { ORIGIN, points } from '../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { torus, raised, rod, lathe, wire } from '../../../render/modelling/solids';
import {
  BALL_LIMIT,
  BALL_RADIUS,
  HALF_HEIGHT,
  PORT_COUNT,
  PORT_SPACING,
  portY,
  START_X,
} from '../rules/court';
import { BLUE, CYAN, DARK_STEEL, GOLD, matt, STEEL, WARNING } from './palette';
import { block, roundedBlock, ellipsoid } from '../../../render/modelling/shapes';
import { chargeOf } from './warnings';
import type { GymBuilder } from './scene-builder';

/** A barrel swings about its breech, which is this far behind its muzzle. */
const BARREL_LENGTH = 1.75;
const BREECH_X = START_X - 0.2 + BARREL_LENGTH;
const BARREL = [0.42, 0, 0.5, 0.15, 0.5, 1.2];
const MUZZLE = [0.5, 1.2, 0.6, 1.35, 0.6, BARREL_LENGTH, 0.52, BARREL_LENGTH];
const BODY = { x: BREECH_X + 0.85, width: 1.9, height: 1.55 };
const RECOIL = { seconds: 0.25, distance: 0.3 };

export function portAt({ y }: Pick<Point, 'y'>): number {
  return clamp(Math.round((y + BALL_LIMIT) / PORT_SPACING), 0, PORT_COUNT - 1);
}

/** Points along -x from its breech. */
function portShape(): BufferGeometry {
  const lamp = { colour: CYAN, shade: 0.5, glow: 0.7 };
  return new MeshBatch()
    .add(lathe(BARREL, 18), { colour: BLUE, roughness: 0.2 })
    .add(lathe(MUZZLE, 18), STEEL)
    .add(lathe([0.52, BARREL_LENGTH, 0.45, 1.2, 0, 1.2], 18), matt('#05060c'))
    .add(lathe([0.53, 0.35, 0.55, 0.4, 0.55, 0.7, 0.53, 0.75], 18), { colour: GOLD })
    .add(torus(0.55, 0.06), lamp, ORIGIN, BARREL_LENGTH)
    .add(torus(0.52, 0.045), lamp, ORIGIN, 1)
    .geometry()
    .rotateY(-TAU / 4)
    .translate(0, 0, BALL_RADIUS + 0.04);
}

function buildBody({ fixtures, lighting }: GymBuilder): void {
  const random = seeded(9);
  const { x, width, height } = BODY;
  fixtures.add(block(width + 1.2, 2 * HALF_HEIGHT + 0.6, 0.14), DARK_STEEL, { x: x - 0.3, y: 0 });
  for (let port = 0; port < PORT_COUNT; port++) {
    const y = portY(port);
    const lamp = lighting.lamp(({ state }) =>
      Number(!state.outcome && state.throws.some((each) => portAt(each) === port)),
    );
    fixtures.add(
      roundedBlock(width, PORT_SPACING - 0.05, height, 0.14),
      { colour: '#f5ae14', roughness: 0.3 },
      { x, y },
    );
    fixtures.add(
      ellipsoid(0.2),
      { ...neon(WARNING, 4, lamp), shade: 0.12 },
      { x: x - 0.68, y },
      height,
    );
    lighting.glare({ x: x - 0.68, y }, height + 0.3, {
      colour: WARNING,
      radius: 1.1,
      strength: 0.9,
      lamp,
    });
    lighting.pool({ x: START_X, y }, { colour: WARNING, radius: 1.6, strength: 0.25, lamp });
    // Small and dull, so that a spare is never taken for a ball in play.
    for (const offset of [-0.3, 0.3]) {
      const spare = { x: x + 0.3 + between(random, -0.22, 0.22), y: y + offset };
      fixtures.add(
        ellipsoid(0.34, 0.34, 0.34, 10),
        { colour: '#6e161e', roughness: 0.6 },
        spare,
        height + between(random, 0.28, 0.42),
      );
    }
    for (const side of [-0.32, 0.88])
      fixtures.add(rod(0.03, height, height + 0.6, 5), STEEL, { x: x + side, y });
  }
  const [near, far] = [-HALF_HEIGHT + 0.1, HALF_HEIGHT - 0.1];
  for (const z of [0.3, 0.6]) {
    for (const side of [-0.32, 0.88])
      fixtures.add(wire(raised(points(side, near, side, far), height + z), 0.04), STEEL, {
        x,
        y: 0,
      });
    for (const y of [near, far])
      fixtures.add(wire(raised(points(-0.32, y, 0.88, y), height + z), 0.04), STEEL, { x, y: 0 });
  }
  for (let stripe = -2; stripe <= 2; stripe++) {
    fixtures.add(
      block(0.15, 0.03, 0.6).rotateY(0.5),
      DARK_STEEL,
      { x: x + stripe * 0.3 - 0.12, y: -HALF_HEIGHT },
      0.55,
    );
  }
  fixtures.add(block(1.5, 0.03, 0.06), neon(GOLD, 1.5), { x, y: -HALF_HEIGHT }, 0.32);
  lighting.pool({ x, y: 0 }, { colour: '#ffffff', radius: 12, strength: 0.5 });
}

function firstAt(throws: readonly Throw[], port: number): Throw | undefined {
  for (const each of throws) if (portAt(each) === port) return each;
  return undefined;
}

export function buildRack(builder: GymBuilder): void {
  buildBody(builder);
  const ports = new Instances(PORT_COUNT, ['port'], builder.posed({ vertexShader }), portShape());
  builder.reflected(ports.mesh);
  const swings = Array.from({ length: PORT_COUNT }, () => 0);
  builder.animate((moment) => {
    const { throws, outcome } = moment.state;
    for (let port = 0; port < PORT_COUNT; port++) {
      const next = outcome ? undefined : firstAt(throws, port);
      const charge = next ? chargeOf(next) : 0;
      const recoil = moment.flash('throw', RECOIL.seconds, port);
      if (next) swings[port] = (portY(port) - next.y) / BARREL_LENGTH;
      const swing = itemAt(swings, port) * Math.max(Math.min(1, charge * 3), recoil);
      ports.put(BREECH_X + RECOIL.distance * recoil, portY(port), swing, Math.max(charge, recoil));
    }
    ports.commit();
  });
}
