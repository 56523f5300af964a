// The tank's glass, and the alarm that lights whichever walls the blob comes near.
import { BackSide, BoxGeometry, Mesh, PlaneGeometry, Vector3 } from 'three';
import backShader from '../../../../shaders/games/spinner/back-pane.frag?raw';
import flourishShader from '../../../../shaders/games/spinner/flourish.frag?raw';
import paneShader from '../../../../shaders/games/spinner/pane.frag?raw';
import tankShader from '../../../../shaders/games/spinner/tank.frag?raw';
import { itemAt } from '../../../sim/data';
import { clamp } from '../../../sim/math';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { nearestToWall, SAFE_CLEARANCE } from '../rules/danger';
import { cellX, cellY } from '../rules/grid';
import { HALF_SIDE, LIMIT } from '../rules/tank';
import { showIf } from '../../../render/modelling/show-if';
import { blobAngle, TANK_DEPTH, type Moment, type SceneBuilder } from './scene-builder';

const SIDE = 2 * HALF_SIDE;
const FLOURISH_SECONDS = 2;
const CRACKS = { reach: 11, seconds: 0.3 };

/** From 0 with room to spare to 1 at the wall, for something this far out from the hub. */
function nearness(outward: number): number {
  return clamp(1 - (LIMIT - outward) / SAFE_CLEARANCE, 0, 1);
}

function findThreats({ threats }: SceneBuilder, moment: Moment): void {
  const throb = 1 + 0.6 * moment.flash('heartbeat', 0.35) + 1.5 * moment.flash('lost', 1);
  const { bubbles } = moment.state.blobs[0];
  for (let wall = 0; wall < threats.length; wall++) {
    // Turned so that this wall is on the right.
    const angle = blobAngle(moment) - (wall * Math.PI) / 2;
    const cosine = Math.cos(angle);
    const sine = Math.sin(angle);
    let along = 0;
    let furthest = 0;
    for (let index = 0; index < bubbles.length; index++) {
      const bubble = itemAt(bubbles, index);
      const outward = cellX(bubble) * cosine - cellY(bubble) * sine;
      if (outward <= furthest) continue;
      furthest = outward;
      along = cellX(bubble) * sine + cellY(bubble) * cosine;
    }
    const runsBackward = wall === 1 || wall === 2;
    itemAt(threats, wall).set(runsBackward ? -along : along, nearness(furthest) ** 1.5 * throb);
  }
}

export function buildGlass(builder: SceneBuilder): void {
  const uniforms = {
    blobAngle: { value: 0 },
    overhang: { value: 0 },
    flourish: { value: 0 },
    drop: { value: 0 },
    crack: { value: new Vector3() },
  };
  const box = new BoxGeometry(SIDE, SIDE, TANK_DEPTH).translate(0, 0, -TANK_DEPTH / 2);
  // Its first four faces are the sides.
  box.setDrawRange(0, 24);
  const inside = builder.material({
    uniforms,
    fragmentShader: tankShader,
    side: BackSide,
    transparent: true,
    depthWrite: false,
  });
  builder.addLayer(new Mesh(box, inside), 'tank');
  const light = builder.material({ ...AS_LIGHT, uniforms, fragmentShader: paneShader });
  const pane = new PlaneGeometry(SIDE, SIDE);
  builder.addLayer(new Mesh(pane, light), 'pane');
  const back = new Mesh(pane, builder.material({ uniforms, fragmentShader: backShader }));
  back.position.z = -TANK_DEPTH;
  builder.addLayer(back, 'back');
  const flourish = new Mesh(
    pane,
    builder.material({ ...AS_LIGHT, uniforms, fragmentShader: flourishShader }),
  );
  builder.addLayer(flourish, 'pane');

  builder.animate((moment) => {
    const {
      blobs: [blob],
      outcome,
      puzzle,
    } = moment.state;
    // A puzzle's blob cannot reach the glass.
    const isCracked = outcome !== null && !puzzle;
    if (!puzzle) findThreats(builder, moment);
    uniforms.blobAngle.value = blobAngle(moment);
    uniforms.overhang.value = puzzle ? 0 : nearness(blob.reach) ** 2;
    uniforms.flourish.value = Math.min(moment.since('cleared'), moment.since('solved'));
    uniforms.drop.value = moment.since('bigDrop');
    uniforms.crack.value.z = 0;
    showIf(
      flourish,
      isCracked || Math.min(uniforms.flourish.value, uniforms.drop.value) < FLOURISH_SECONDS,
    );
    if (!isCracked) return;
    const { x, y } = nearestToWall(blob);
    const run = CRACKS.reach * (1 - moment.flash('lost', CRACKS.seconds));
    uniforms.crack.value
      .set(x, y, 0)
      .multiplyScalar(HALF_SIDE / LIMIT)
      .setZ(run);
  });
}
