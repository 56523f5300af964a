// The campaign's aliens, with what a mirror, a carrier and a sniper show of their cycles.
import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../../../platform/pacing';
import { ticks } from '../../../../../sim/time';
import { LAUNCH_TICKS, MIRROR_TICKS } from '../../../rules/campaign/specials';
import type { CampaignState, Raider, Ray } from '../../../rules/campaign/state';
import { SHIP } from '../../../rules/field';
import { KINDS, SPECIES } from '../../../rules/kinds';
import { sculptShieldHalf } from '../../models/aliens';
import { VoxelModel } from '../../voxels/model';
import type { PieceContext } from '../context';
import { Swarm } from '../swarm';

/** A shield shudders for this long before it drops, and its halves start to close for as long. */
const HINT_TICKS = ticks(0.5);
const SNAP_TICKS = ticks(0.08);
const SMOKE = new Vector3(0.3, 2.2, -0.8);
const PLACE = new Vector3();

/** From 0, where its halves meet under it, to 1, where they are folded up behind. */
function shieldOpening(cycle: number, time: number): number {
  const { shielded, cycle: whole } = MIRROR_TICKS;
  if (cycle < shielded) return cycle > shielded - HINT_TICKS ? 0.1 + 0.08 * Math.sin(time * 18) : 0;
  const closing =
    0.4 * MathUtils.smoothstep(cycle, whole - HINT_TICKS, whole - SNAP_TICKS) +
    0.6 * MathUtils.smoothstep(cycle, whole - SNAP_TICKS, whole);
  return Math.min(1, (cycle - shielded) / SNAP_TICKS) - closing;
}

function drawShield(half: VoxelModel, body: VoxelModel, opening: number): void {
  for (let side = -1; side <= 1; side += 2) {
    half.position.copy(body.position).z -= 0.5 * opening;
    // The left half is the right one turned round.
    half.rotation.set(body.rotation.x * 0.5 * side, side < 0 ? Math.PI : 0, 1.5 * opening);
    half.scale.setScalar(body.scale.x * (1 - 0.25 * opening));
    half.brightness = 1 - 0.86 * opening;
    half.put();
  }
}

function aimSniper(model: VoxelModel, { id, x, y }: Raider, rays: readonly Ray[]): void {
  for (const ray of rays) {
    if (ray.source !== id) continue;
    const aiming = Math.min(1, ray.age / ticks(0.15));
    model.rotation.z = aiming * Math.atan2(ray.toX - x, y - SHIP.y);
    model.rotation.y *= 1 - aiming;
    model.glow = 1 + 2 * Math.min(1, ray.age / ray.warning);
  }
}

export function* buildRaiders(context: PieceContext): Work<void> {
  const { builder, plumes } = context;
  const swarm = yield* Swarm.build(context, KINDS);
  const shieldHalf = yield* VoxelModel.build(builder, sculptShieldHalf(), {
    capacity: 96,
    isOverDebris: true,
  });
  const mite = swarm.modelOf('mite');

  function drawCarrier(model: VoxelModel, { health, cycle, id }: Raider): void {
    const harm = 1 - health / SPECIES.carrier.health;
    const launching = MathUtils.smoothstep(cycle, LAUNCH_TICKS - ticks(0.9), LAUNCH_TICKS);
    model.wear = 0.62 * harm;
    if (harm > 0.3)
      plumes.fire(
        PLACE.copy(model.position).addScaledVector(SMOKE, 0.4),
        SMOKE,
        0.5,
        id,
        0.9 - harm,
      );
    if (launching === 0) return;
    // The next mite grows in its mouth.
    mite.position
      .set(0, -0.75 - 0.25 * launching, 1.1)
      .applyEuler(model.rotation)
      .add(model.position);
    mite.rotation.copy(model.rotation);
    mite.scale.setScalar(launching);
    mite.put();
  }

  builder.animateFor<CampaignState>((moment) => {
    for (const alien of moment.state.aliens) {
      const model = swarm.pose(moment, alien, alien.presence);
      if (alien.kind === 'mirror')
        drawShield(shieldHalf, model, shieldOpening(alien.cycle, moment.time));
      else if (alien.kind === 'carrier') drawCarrier(model, alien);
      else if (alien.kind === 'sniper') aimSniper(model, alien, moment.state.rays);
      model.put();
    }
  });
}
