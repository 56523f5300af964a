import airChunk from '../../../../../shaders/games/invaders/worlds/plain-air.glsl?raw';
import skyShader from '../../../../../shaders/games/invaders/worlds/plain-sky.frag?raw';
import { Sculpture } from '../voxels/sculpture';
import type { World } from './world';

/** A bare deck under a night sky. */
export const PLAIN: World = {
  atmosphere: {
    airChunk,
    toSun: [-0.755, 0.03, -0.655],
    sunlight: [0.9, 0.29, 0.18],
    skyLight: [0.09, 0.15, 0.33],
    groundLight: [0.03, 0.1, 0.15],
    haze: { start: 36, density: 0.0035, lowDensity: 0.0055, level: -2.6, limit: [0.4, 0.13, 0.16] },
  },
  groundAt: (_x, z) => (z > -8.5 && z < 1 ? -1 : -Infinity),
  *build({ builder }) {
    builder.sky(skyShader);
    yield* builder.scenery(
      new Sculpture(0.5).box([-30, -2, -8.5], [30, -1.5, 1], { colour: '#4c5870' }),
    );
  },
};
