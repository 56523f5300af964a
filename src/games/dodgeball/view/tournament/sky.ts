import { BackSide, Color, Mesh, SphereGeometry, Vector2 } from 'three';
import skyShader from '../../../../../shaders/games/dodgeball/sky.frag?raw';
import noiseChunk from '../../../../../shaders/render/noise.glsl?raw';
import turnChunk from '../../../../../shaders/render/turn.glsl?raw';
import { itemAt } from '../../../../sim/data';
import { lerp, TAU } from '../../../../sim/math';
import type { Match } from '../../rules/tournament/plan';
import type { MatchBuilder } from './builder';
import { championOf, seedOf } from './teams';

/** The horizon's glow and the moon, or a planet's air and land. */
export type SkyColours = readonly [air: string, body: string];

/** The last of each is a champion's. */
const SKIES: Record<'rooftop' | 'station', SkyColours[]> = {
  rooftop: [
    ['#e0609c', '#fff0d0'],
    ['#4c8ce0', '#dcecff'],
    ['#9868f0', '#ffe8e0'],
    ['#e83c6c', '#ff9c70'],
  ],
  station: [
    ['#4c9cff', '#78b060'],
    ['#38d8c8', '#b070d0'],
    ['#6c90ff', '#e0b078'],
    ['#c060ff', '#ffa040'],
  ],
};
/** As the sine of an angle, for the wide view and the turned one. */
const HORIZON_DIP = { wide: 0.38, turned: 0.52 };

export function skyOf(match: Match): SkyColours {
  const skies = SKIES[match.venue === 'station' ? 'station' : 'rooftop'];
  const usual = skies.length - 1;
  return itemAt(skies, championOf(match) ? usual : seedOf(match) % usual);
}

export function buildSky(builder: MatchBuilder, match: Match): void {
  const [air, body] = skyOf(match);
  const outlook = new Vector2();
  const material = builder.lighting.material({
    fragmentShader: noiseChunk + turnChunk + skyShader,
    uniforms: {
      time: builder.time,
      outlook: { value: outlook },
      air: { value: new Color(air) },
      body: { value: new Color(body) },
    },
    defines: { IS_SPACE: match.venue === 'station' },
    side: BackSide,
    depthWrite: false,
  });
  // After everything solid, so that only the pixels left over are shaded.
  builder.scene.add(
    Object.assign(new Mesh(new SphereGeometry(260, 12, 8), material), { renderOrder: 3 }),
  );
  builder.animate(() => {
    const { turn } = builder;
    outlook.set((turn * TAU) / 4, lerp(HORIZON_DIP.wide, HORIZON_DIP.turned, turn));
  });
}
