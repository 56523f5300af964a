// A base on an airless plain, in low sunlight, with the Earth rising right of the field.
import { Color, Matrix4, Vector2, Vector3 } from 'three';
import airChunk from '../../../../../shaders/games/invaders/worlds/moon-air.glsl?raw';
import plainShader from '../../../../../shaders/games/invaders/worlds/moon-plain.frag?raw';
import skyShader from '../../../../../shaders/games/invaders/worlds/moon-sky.frag?raw';
import type { Work } from '../../../../platform/pacing';
import type { DrawContext } from '../draw-context';
import { hash } from '../voxels/sculpture';
import { STREET } from './buildings';
import { buildCity } from './city';
import * as sculptures from './moon-sculptures';
import { DECK, PLAIN, TRACK } from './moon-sculptures';
import { addGround, addProps, addSky, wrapped, type Placing } from './scenery';
import type { World } from './world';

const DRIVER = [-30, PLAIN, -170, 1, 0.1] as const;
const LAUNCH = { everySeconds: 9, seconds: 3.5, colour: new Color('#70e0d0') };
const PLACINGS = {
  craters: [
    [-13, PLAIN, -24, 0.55],
    [10, PLAIN, -42, 0.8],
    [-4, PLAIN, 8, 0.28],
    [-30, PLAIN, -75, 1.2],
    [-33, PLAIN, -14, 0.45],
    [20, PLAIN, -15, 0.33],
    [11, PLAIN, 6, 0.2],
    [50, PLAIN, -100, 1.5],
    [-120, PLAIN, -120, 2.2],
  ],
  mountains: [
    [-90, PLAIN, -300, 3.6],
    [150, PLAIN, -300, 3.4],
    [-330, PLAIN, -190, 3],
  ],
  biodomes: [
    [36, PLAIN, -46, 0.8],
    [-66, PLAIN, -50, 0.95],
    [-52, PLAIN, -125, 1],
    [-88, PLAIN, -30, 0.9],
  ],
  rovers: [
    [-10, PLAIN, -12],
    [20, PLAIN, -30, 1.3],
    [5, PLAIN, 3],
  ],
} satisfies Record<string, Placing[]>;
const BOULDERS = Array.from({ length: 36 }, (_, index): Placing => {
  const z = index % 4 ? -9 - 55 * hash(index, 1) : 2.5 + 9 * hash(index, 1);
  return [(hash(index) - 0.55) * (50 - z), PLAIN, z, 0.5 + hash(index, 2) - z / 50];
});

/** In play the Earth keeps to the field's edge, where the title's camera would not see it. */
function buildSky({ builder }: DrawContext): void {
  const earth = new Vector2();
  addSky(builder, skyShader, { earthPlace: { value: earth } });
  builder.animate(({ frame }) => earth.set(0.187 - 0.17 * frame.titleShare, 0.07));
}

/** Every few seconds it throws a load of ore up its track, and away. */
function* buildMassDriver({ builder, glows }: DrawContext): Work<void> {
  yield* addProps(builder, sculptures.sculptMassDriver(), [DRIVER]);
  const [x, y, z, , yaw] = DRIVER;
  const matrix = new Matrix4().makeRotationY(yaw).setPosition(x, y, z);
  const [load, tail] = [new Vector3(), new Vector3()];
  const place = (along: number, into: Vector3): Vector3 =>
    into.set(along, TRACK.heightAt(along) + 1.5, 0).applyMatrix4(matrix);
  builder.animate(({ time }) => {
    const share = (time % LAUNCH.everySeconds) / LAUNCH.seconds;
    const along = 2 * TRACK.length * share * share;
    if (share > 1) return;
    place(along * 0.85, tail).sub(place(along, load));
    glows.streak(load, tail, 1.1, LAUNCH.colour, 0.7 * Math.sin(Math.PI * share));
  });
}

export const MOON: World = {
  atmosphere: {
    airChunk,
    toSun: [0.9, 0.3, 0.1],
    sunlight: [0.5, 0.44, 0.4],
    skyLight: [0.08, 0.12, 0.24],
    groundLight: [0.05, 0.06, 0.1],
    haze: { start: 36, density: 0.002, lowDensity: 0.002, level: PLAIN, limit: [0.03, 0.05, 0.1] },
  },
  groundAt: (x, z) =>
    z > DECK.back && z < DECK.front && Math.abs(x) < DECK.halfWidth ? STREET : PLAIN,
  *build(context) {
    const { builder } = context;
    buildSky(context);
    addGround(builder, PLAIN, plainShader);
    yield* builder.scenery(sculptures.sculptDeck(), 0.28);
    yield* buildCity(context, sculptures.BASE);
    yield* buildMassDriver(context);
    yield* addProps(builder, sculptures.sculptCrater(), PLACINGS.craters, {
      simpleCount: 5,
      key: 0.1,
    });
    yield* addProps(builder, sculptures.sculptMountains(), PLACINGS.mountains, {
      simpleCount: 2,
      key: 0.1,
    });
    yield* addProps(builder, sculptures.sculptBoulder(), BOULDERS, { simpleCount: 14, key: 0.1 });
    yield* addProps(builder, sculptures.sculptBiodome(), PLACINGS.biodomes, { simpleCount: 2 });
    yield* addProps(builder, sculptures.sculptRocket(), [[-43, PLAIN, -36, 0.85]], { key: 0.26 });
    yield* addProps(builder, sculptures.sculptRover(), PLACINGS.rovers, {
      key: 0.25,
      move({ position, rotation }, time, index) {
        position.x = wrapped(position.x + (0.7 - 0.15 * index) * time, 90);
        rotation.z = 0.03 * Math.sin(time * 3 + index);
      },
    });
  },
};
