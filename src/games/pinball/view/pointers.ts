// A golden pointer stands on every shot that is lit.
import fragmentShader from '../../../../shaders/games/pinball/pointer.frag?raw';
import vertexShader from '../../../../shaders/games/pinball/pointer.vert?raw';
import { Instances } from '../../../render/modelling/instances';
import { partsOf } from '../rules/table/build';
import type { SceneBuilder } from './scene-builder';

/** Of a pointer's top. On a ramp it stands over the sign. */
const HEIGHT = { usual: 50, ramp: 88 };
const MOST_POINTERS = 32;
/** How quickly one rises and sinks, per second. */
const RISING = 14;

export function buildPointers(builder: SceneBuilder): void {
  const { lighting, table } = builder;
  const material = lighting.material({
    vertexShader,
    fragmentShader,
    uniforms: { time: builder.time },
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
  });
  const ramps = new Set(partsOf(table, 'ramp').map(({ id }) => id));
  const pointers = [...table.shots.values()].map(({ id, pointer, parts }) => {
    const height =
      parts.length === 1 && parts.every((part) => ramps.has(part)) ? HEIGHT.ramp : HEIGHT.usual;
    return { id, values: new Float32Array([pointer.x, pointer.y, height, 0]) };
  });
  const instances = new Instances(MOST_POINTERS, ['foot'], material);
  builder.animate(({ objective, isTitle }) => {
    // A picture that stands still, as after a seek, shows the state at once.
    const share = builder.elapsed > 0 ? Math.min(1, RISING * builder.elapsed) : 1;
    for (const { id, values } of pointers) {
      const isLit = !isTitle && objective !== null && objective.shots.includes(id);
      const level = values[3] as number;
      values[3] = level + (Number(isLit) - level) * share;
      // The first is always drawn, or the shader would be compiled in play.
      if (values[3] > 0.05 || id === pointers[0]?.id) instances.putAll(values);
    }
    instances.commit();
  });
  // Under the balls, which nothing may hide.
  instances.mesh.renderOrder = 2;
  builder.scene.add(instances.mesh);
}
