// Locked balls circle the planet as its moons, until multiball calls them down to the saucer.
import { MathUtils, Mesh, Vector3, type BufferGeometry, type Material } from 'three';
import { TAU } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { LOCKS_NEEDED } from '../rules/voyage/multiball';
import { HOVER } from './saucer';
import { PLANET } from './toys';
import type { SceneBuilder } from './scene-builder';

const ORBIT = { radius: 78, depth: 30, tilt: 0.3, lapsPerSecond: 0.22 };
/** Smaller than a ball in play, so as not to be taken for one. */
const SIZE = 0.75;
const FLIGHT_SECONDS = 0.9;
const IN_THE_SAUCER = new Vector3(HOVER.x, HOVER.y, HOVER.height + 4);

export function buildMoons(
  builder: SceneBuilder,
  geometry: BufferGeometry,
  chrome: Material,
): void {
  for (let index = 0; index < LOCKS_NEEDED; index++) {
    const mesh = new Mesh(geometry, chrome);
    builder.scene.add(mesh);
    builder.animate((moment) => {
      const { state, turn, time } = moment;
      mesh.visible = index < (state.voyage?.locks ?? 0);
      const angle = TAU * (time * ORBIT.lapsPerSecond + index / LOCKS_NEEDED);
      const across = ORBIT.radius * Math.cos(angle);
      const y = PLANET.y - 16 + ORBIT.depth * Math.sin(angle);
      mesh.position.set(PLANET.x + across, y, PLANET.height - ORBIT.tilt * across);

      const untilCalled =
        turn?.multiball?.kind === 'lunar'
          ? (turn.multiball.opensAt - state.tick) * TICK_SECONDS
          : Infinity;
      const seconds = Math.min(moment.since('lock', index), untilCalled);
      const home = 1 - MathUtils.smoothstep(seconds, 0, FLIGHT_SECONDS);
      mesh.position.lerp(IN_THE_SAUCER, home).z += 160 * home * (1 - home);
      mesh.scale.setScalar(SIZE * (1 - home ** 8));
    });
  }
}
