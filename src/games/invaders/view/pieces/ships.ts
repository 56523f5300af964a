import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import { TAU } from '../../../../sim/math';
import { PROTECTION_TICKS } from '../../rules/ship';
import { sculptShip, SHIPS } from '../models/ships';
import { INKS } from '../palette';
import { LEAN, onPlane, placeOf } from '../plane';
import { VoxelModel } from '../voxels/model';
import type { PieceContext } from './context';

const BANK = { most: 0.62, rate: 12 };
const SHIELD_RADIUS = 1.35;
/** In m/s², as it leaves after a win. */
const CLIMB = 18;

function* buildShip(context: PieceContext, player: number): Work<void> {
  const { builder, backing, glows, plumes, debris, explosions, halo } = context;
  const design = itemAt(SHIPS, player);
  const { exhaust, engineX } = design;
  const model = yield* VoxelModel.build(builder, sculptShip(design), {
    key: 1.3,
    isOverDebris: true,
    isReflected: true,
  });
  const [nozzle, tail] = [new Vector3(), new Vector3()];
  let bank = 0;
  builder.animate((moment) => {
    const { ships, lives, outcome, gear } = moment.state;
    const ship = ships[player];
    if (!ship || lives <= 0) return;
    const { position, rotation } = model;
    const victory = outcome === 'won' ? Math.min(3, moment.since('won')) : 0;
    bank = MathUtils.damp(
      bank,
      outcome ? 0 : Math.sign(ship.vx) * BANK.most,
      BANK.rate,
      builder.elapsed,
    );
    const recoil = ship.reload > 0 ? 0.16 * moment.flash('fire', 0.15) : 0;
    placeOf(moment.frame, ship, position).add(onPlane(0, (CLIMB / 2) * victory * victory - recoil));
    // A hit throws it into a barrel roll.
    const roll = bank + TAU * moment.flash('shipHit', 0.8, player) + 6 * victory;
    rotation.set(-LEAN, roll, -0.14 * bank, 'XZY');
    model.flash = 0.6 * moment.flash('shipHit', 0.3, player);

    const thrust = (gear.hasFastShip ? 1.7 : 1.3) + 0.7 * Math.abs(bank) + 3 * victory;
    onPlane(-0.9 * bank, -thrust, 0, tail);
    for (let side = -1; side <= 1; side += 2) {
      nozzle
        .set(side * engineX, -0.75, 0)
        .applyEuler(rotation)
        .add(position);
      plumes.put(nozzle, tail, 0.17, side + player, exhaust, 3);
      glows.streak(nozzle, tail, 0.26, exhaust, 1.5);
    }
    builder.lights.add(nozzle.copy(position).add(tail), 2.8, exhaust, 2.4);
    backing.shadow(position, 2.3, 0.8);
    backing.soft(position, 2, exhaust, 0.16);
    if (ship.protection > 0 && !outcome) {
      halo.position.copy(position).y += 0.15;
      halo.rotation.set(-LEAN, 0, 2.5 * moment.time);
      halo.scale.setScalar(SHIELD_RADIUS);
      halo.tint.copy(INKS.friendly);
      halo.glow = halo.brightness = Math.min(1, (3 * ship.protection) / PROTECTION_TICKS);
      halo.put();
    }
    model.put();
  });
  builder.onEvent(({ type, x, y, index }, time) => {
    if (type === 'shipHit' && index === player)
      debris.shatter(
        onPlane(x, y),
        time,
        { matter: 'solid', count: 150, speed: 11, size: 0.28, seconds: 4, lift: 4 },
        model.pieces,
      );
    if (type === 'fire' && player === 0)
      explosions.flash(onPlane(x, y + 0.15), time, 0.7, INKS.friendly, 0.16);
  });
}

export function* buildShips(context: PieceContext): Work<void> {
  for (const player of SHIPS.keys()) yield* buildShip(context, player);
}
