// A port at dawn. The sun rises left of the field, so that the play is seen against the dark.
import { Color, Vector3 } from 'three';
import airChunk from '../../../../../shaders/games/invaders/worlds/harbour-air.glsl?raw';
import seaShader from '../../../../../shaders/games/invaders/worlds/harbour-sea.frag?raw';
import skyShader from '../../../../../shaders/games/invaders/worlds/harbour-sky.frag?raw';
import type { Work } from '../../../../platform/pacing';
import type { DrawContext } from '../draw-context';
import { STREET } from './buildings';
import { buildCity } from './city';
import * as sculptures from './harbour-sculptures';
import { QUAY, SEA } from './harbour-sculptures';
import { addGround, addProps, addSky, wrapped, type Placing } from './scenery';
import type { World } from './world';

const LIGHTHOUSE = [35, SEA, -44] as const;
const LANTERN_LIGHT = new Color('#ffd098');
const CLOUD_COLOURS = { lit: new Color('#f07080'), unlit: new Color('#3c4878') };
// prettier-ignore
const PLACINGS = {
  cranes: [[-55, SEA + 1.5, -56, 0.95], [-56, SEA + 1.5, -78, 0.95], [-57, SEA + 1.5, -100, 0.95], [-104, SEA + 1.5, -34]],
  skylines: [[48, SEA, -190, 1.25], [170, SEA, -150, 1.5]],
  bridge: [[-45, SEA, -200], [-110, SEA, -200]],
  headlands: [[-70, SEA, -330, 4], [170, SEA, -300, 5.5], [-520, SEA, -200, 4]],
  clouds: [[-330, 85, -380, 6], [-120, 130, -520, 8], [200, 105, -480, 7], [-560, 150, -330, 8], [-420, 48, -560, 6]],
  boats: [[-8, SEA, 7], [10, SEA, 4.5, 0.8], [-30, SEA, -22, 1.3], [24, SEA, -22, 1.2]],
} satisfies Record<string, Placing[]>;

function* buildLighthouse({ builder, glows }: DrawContext): Work<void> {
  yield* addProps(builder, sculptures.sculptLighthouse(), [LIGHTHOUSE], {
    key: 0.24,
    isReflected: true,
  });
  const lantern = new Vector3(...LIGHTHOUSE).setY(SEA + sculptures.LANTERN_HEIGHT);
  const beam = new Vector3();
  builder.animate(({ time }) => {
    const angle = time * 0.45;
    glows.soft(lantern, 6, LANTERN_LIGHT, 0.3);
    beam.set(30 * Math.cos(angle), 0, 14 * Math.sin(angle));
    glows.streak(lantern, beam, 1.8, LANTERN_LIGHT, 0.17 * Math.abs(Math.cos(angle)));
  });
}

function* buildBay({ builder }: DrawContext): Work<void> {
  yield* addProps(builder, sculptures.sculptCrane(), PLACINGS.cranes, {
    isReflected: true,
    simpleCount: 2,
  });
  yield* addProps(builder, sculptures.sculptSkyline(), PLACINGS.skylines, {
    isReflected: true,
    simpleCount: 1,
  });
  yield* addProps(builder, sculptures.sculptBridge(), PLACINGS.bridge);
  yield* addProps(builder, sculptures.sculptHeadland(), PLACINGS.headlands, { simpleCount: 2 });
  yield* addProps(builder, sculptures.sculptFreighter(), [[-34, SEA, -112, 0.8]], {
    move: ({ position }, time) => (position.x = wrapped(position.x + 0.45 * time, 260)),
  });
  yield* addProps(builder, sculptures.sculptBoat(), PLACINGS.boats, {
    key: 0.25,
    move({ position, rotation }, time, index) {
      position.y += 0.06 * Math.sin(time * 1.3 + index);
      rotation.set(
        0.06 * Math.sin(time + index),
        0.3 * Math.sin(2 * index),
        0.04 * Math.cos(time * 1.3),
      );
    },
  });
  yield* addProps(builder, sculptures.sculptCloudBank(), PLACINGS.clouds, {
    hidden: ['-z', '+y'],
    simpleCount: 3,
    move({ position, tint }, time, index) {
      position.x += 40 * Math.sin(time * 0.012 + index);
      const sunward = Math.min(1, Math.max(0, position.x / position.z));
      tint.lerpColors(CLOUD_COLOURS.unlit, CLOUD_COLOURS.lit, sunward);
    },
  });
}

export const HARBOUR: World = {
  atmosphere: {
    airChunk,
    toSun: [-0.7, 0.03, -0.714],
    sunlight: [0.9, 0.29, 0.18],
    skyLight: [0.09, 0.15, 0.33],
    groundLight: [0.03, 0.1, 0.15],
    haze: { start: 36, density: 0.0025, lowDensity: 0.004, level: SEA, limit: [0.4, 0.13, 0.16] },
  },
  mirrorLevel: SEA,
  groundAt: (_x, z) => (z > QUAY.back && z < QUAY.front ? STREET : -Infinity),
  *build(context) {
    const { builder } = context;
    addSky(builder, skyShader);
    addGround(builder, SEA, seaShader, builder.mirror?.uniforms);
    builder.reflected(yield* builder.scenery(sculptures.sculptQuay(), 0.28));
    yield* buildCity(context, sculptures.TOWN);
    yield* buildLighthouse(context);
    yield* buildBay(context);
  },
};
