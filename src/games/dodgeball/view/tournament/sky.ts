import { BackSide, Color, Mesh, SphereGeometry, Vector2 } from 'three';
import skyShader from '../../../../../shaders/games/dodgeball/sky.frag?raw';
import noiseChunk from '../../../../../shaders/render/noise.glsl?raw';
import turnChunk from '../../../../../shaders/render/turn.glsl?raw';
import { lerp, TAU } from '../../../../sim/math';
import type { Match } from '../../rules/tournament/plan';
import type { MatchBuilder } from './builder';
import { skyOf } from './sky-colours';

/** As the sine of an angle, for the wide view and the turned one. */
const HORIZON_DIP = { wide: 0.38, turned: 0.52 };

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
