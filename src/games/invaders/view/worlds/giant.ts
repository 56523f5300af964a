// A city on floating terraces, at dusk, high over a gas giant's storms and under its rings.
import airChunk from '../../../../../shaders/games/invaders/worlds/giant-air.glsl?raw';
import cloudShader from '../../../../../shaders/games/invaders/worlds/giant-clouds.frag?raw';
import skyShader from '../../../../../shaders/games/invaders/worlds/giant-sky.frag?raw';
import { STREET } from './buildings';
import { buildCity } from './city';
import * as sculptures from './giant-sculptures';
import { CLOUD_TOPS, TERRACE } from './giant-sculptures';
import { addGround, addProps, addSky, wrapped, type Placing } from './scenery';
import type { World } from './world';

const PLACINGS = {
  terraces: [-12, -6, 0, 6, 12].map((x): Placing => [x, STREET + 0.125, 0]),
  citadels: [
    [-42, -5, -38, 0.95],
    [37, -2, -54, 1.15],
    [-66, -6, -190, 1.5],
    [30, -9, -240, 1.5],
    [-180, 8, -105, 1.6],
    [-70, -6, -14, 0.8],
  ],
  airships: [
    [-25, -7, -85],
    [30, 26, -170, 1.6],
    [-90, 16, -140, 1.4],
  ],
  thunderheads: [
    [-135, CLOUD_TOPS, -190, 1.7],
    [135, CLOUD_TOPS, -280, 2.8],
    [-60, CLOUD_TOPS, -520, 3.4],
    [-72, CLOUD_TOPS, -62, 0.7],
    [-360, CLOUD_TOPS, -200, 3],
    [42, CLOUD_TOPS, -90, 0.7],
    [-14, CLOUD_TOPS, -14, 0.4],
  ],
} satisfies Record<string, Placing[]>;

export const GIANT: World = {
  atmosphere: {
    airChunk,
    toSun: [-0.68, 0.12, -0.72],
    sunlight: [1.1, 0.55, 0.16],
    skyLight: [0.17, 0.12, 0.26],
    groundLight: [0.16, 0.07, 0.07],
    haze: {
      start: 36,
      density: 0.0028,
      lowDensity: 0.002,
      level: CLOUD_TOPS,
      limit: [0.42, 0.19, 0.07],
    },
  },
  groundAt: (x, z) =>
    z > TERRACE.back && z < TERRACE.front && Math.abs(x) < TERRACE.halfWidth ? STREET : -Infinity,
  *build(context) {
    const { builder } = context;
    addSky(builder, skyShader);
    addGround(builder, CLOUD_TOPS, cloudShader);
    yield* addProps(builder, sculptures.sculptTerrace(), PLACINGS.terraces, { key: 0.3 });
    yield* buildCity(context, sculptures.CLOUD_CITY);
    yield* addProps(builder, sculptures.sculptCitadel(), PLACINGS.citadels, {
      key: 0.22,
      hidden: ['-z'],
      simpleCount: 3,
      move: ({ position }, time, index) => (position.y += 0.4 * Math.sin(time * 0.4 + 2 * index)),
    });
    yield* addProps(builder, sculptures.sculptAirship(), PLACINGS.airships, {
      hidden: ['-z'],
      simpleCount: 2,
      move: ({ position }, time) =>
        (position.x = wrapped(position.x + 0.8 * time, 60 - 1.6 * position.z)),
    });
    yield* addProps(builder, sculptures.sculptThunderhead(), PLACINGS.thunderheads, {
      key: 0.06,
      simpleCount: 3,
      move: ({ position }, time, index) => (position.x += 9 * Math.sin(time * 0.03 + index)),
    });
  },
};
