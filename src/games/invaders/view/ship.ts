// The player's ship: a swallow with forward-curling wing tips, seen from above.
import { CapsuleGeometry, MathUtils } from 'three';
import { TAU } from '../../../sim/math';
import { mirrored, points } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { ellipsoid } from '../../../render/modelling/shapes';
import { slab, lathe } from '../../../render/modelling/solids';
import { SHIP } from '../rules/field';
import { PROTECTION_TICKS } from '../rules/ship';
import { instancedModel } from './instanced-model';
import { INKS } from './palette';
import type { DrawContext } from './draw-context';
import { placeOf } from './scene-builder';

const WHITE: Finish = { colour: '#eef3ff', glow: 0.15 };
const BLUE: Finish = { colour: '#1462f0', glow: 0.35 };
const STEEL: Finish = { colour: '#44527c', metalness: 1 };
const LAMP: Finish = { colour: '#40e0ff', glow: 4 };
// prettier-ignore
const WING = points(
  0.1, 0.5,  0.45, 0.05,  0.9, -0.12,  1.18, 0.3,
  1.24, -0.3,  0.98, -0.72,  0.6, -0.5,  0.1, -0.55,
);
const FLASH = points(0.52, -0.08, 0.93, -0.25, 1.12, -0.05, 1.1, -0.3, 0.95, -0.54, 0.6, -0.36);
const ENGINE_X = 0.36;
const BANK = { most: 0.7, rate: 14 };

function model(): MeshBatch {
  const batch = new MeshBatch();
  const hull = lathe(
    [0, -0.7, 0.2, -0.65, 0.3, -0.2, 0.25, 0.25, 0.11, 0.8, 0, SHIP.nose + 0.05],
    10,
  );
  batch.add(hull.rotateX(-TAU / 4), WHITE);
  batch.add(
    ellipsoid(0.14, 0.33, 0.14),
    { colour: '#0630a0', metalness: 1, roughness: 0.05, glow: 0.4 },
    { x: 0, y: 0.15 },
    0.2,
  );
  for (const side of [-1, 1]) {
    batch.add(slab(mirrored(WING, side), -0.06, 0.06, 0.04).rotateY(side * 0.18), WHITE);
    batch.add(slab(mirrored(FLASH, side), 0, 0.08).rotateY(side * 0.18), BLUE);
    batch.add(new CapsuleGeometry(0.14, 0.5, 3, 10), STEEL, { x: side * ENGINE_X, y: -0.42 }, 0.12);
    batch.add(ellipsoid(0.13, 0.06, 0.13), LAMP, { x: side * ENGINE_X, y: -0.78 }, 0.12);
    batch.add(
      ellipsoid(0.04, 0.25, 0.16),
      { colour: '#ffb020', glow: 0.4 },
      { x: side * 0.17, y: -0.55 },
      0.25,
    );
    batch.add(ellipsoid(0.06), LAMP, { x: side * 1.16, y: 0.3 }, -0.2);
  }
  return batch;
}

export function buildShip({ builder, glows, recent }: DrawContext): void {
  const ships = instancedModel(builder, model(), 1);
  let bank = 0;
  builder.animate((moment) => {
    const {
      ships: [ship],
      lives,
      outcome,
      gear,
    } = moment.state;
    const { time } = moment;
    bank = MathUtils.damp(
      bank,
      outcome ? 0 : -Math.sign(ship.vx) * BANK.most,
      BANK.rate,
      builder.elapsed,
    );
    const { x } = placeOf(moment, ship);
    const victory = outcome === 'won' ? moment.since('won') : 0;
    const y = ship.y - 0.18 * moment.flash('fire', 0.15) + Math.min(60, 9 * victory * victory);
    // A hit throws it into a barrel roll.
    const spin = TAU * moment.flash('shipHit', 0.8) + 6 * victory;
    ships
      .put(x, y, 0, lives > 0 ? 1 : 0)
      .put(bank * 0.16, bank + spin, 0, 0)
      .commit();
    recent.each('shipHit', time, 0.8, (event, age) => {
      glows
        .ink(INKS.amber, 8 * (1 - age / 0.8) ** 2)
        .at(0.8)
        .put('STAR', event.x, event.y, 5);
    });
    if (lives <= 0) return;

    glows.ink(INKS.engine, 0.3, 0.9).at(-0.8).put('SOFT', x, y, 2.8);
    const thrust =
      (gear.hasFastShip ? 1.9 : 1.4) +
      Math.abs(bank) * 0.6 +
      0.2 * Math.sin(time * 60) +
      3 * victory;
    for (const side of [-1, 1]) {
      const nozzle = { x: x + side * ENGINE_X * Math.cos(bank) + bank * 0.1, y: y - 0.65 };
      glows
        .ink(INKS.engine, 6)
        .at(0.3)
        .streak('TAIL', nozzle, { vx: -bank * 0.4, vy: 1 }, 0.3, thrust);
    }
    glows
      .ink(INKS.friendly, 6 * moment.flash('fire', 0.14))
      .at(0.4)
      .put('STAR', x, ship.y + SHIP.nose, 1.4);
    // A dry gun is crossed out, so that its click is not taken for a muzzle's flash.
    const dryness = moment.state.ammo === 0 && !outcome ? 1.5 : 0;
    glows
      .ink(INKS.danger, dryness + 3 * moment.flash('empty', 0.2))
      .at(0.4)
      .put('CROSS', x, y + SHIP.nose + 0.55, 0.5);
    const protection = outcome ? 0 : Math.min(1, (3 * ship.protection) / PROTECTION_TICKS);
    glows
      .ink(INKS.friendly, 2 * protection)
      .at(0.5)
      .put('SHIELD', x, y + 0.1, 1.55);
  });
}
