import { Vector3, type Vector3Tuple } from 'three';

/** Colours are linear red, green and blue. */
export interface Atmosphere {
  /** GLSL that defines `vec3 air(vec3 ray)`: the sky's colour along a unit ray, without sun or stars. */
  airChunk: string;
  /** The world's own sun. The key light is the same everywhere, so play pieces keep their colours. */
  toSun: Vector3Tuple;
  sunlight: Vector3Tuple;
  /** The light from above, and from below. */
  skyLight: Vector3Tuple;
  groundLight: Vector3Tuple;
  haze: {
    /** In metres from the camera. The field's farthest corner is about 39 away. */
    start: number;
    /** For each metre: everywhere, and extra at the height `level`. */
    density: number;
    lowDensity: number;
    level: number;
    /** It has the air's colour, up to this. */
    limit: Vector3Tuple;
  };
}

/** What the shaders and the debris know of a world. */
export interface Setting {
  atmosphere: Atmosphere;
  /** The height that debris bounces at, or -Infinity where it sinks or falls away. */
  groundAt(x: number, z: number): number;
  /** The height of its water. `builder.mirror` then shows what is `builder.reflected`, on `high`. */
  mirrorLevel?: number;
}

/** GLSL for light.glsl: the atmosphere's values as constants, and then its `air`. */
export function atmosphereChunk({
  airChunk,
  toSun,
  sunlight,
  skyLight,
  groundLight,
  haze,
}: Atmosphere): string {
  const constants = {
    toSun: new Vector3(...toSun).normalize().toArray(),
    sunlight,
    skyLight,
    groundLight,
    haze: [haze.start, haze.density, haze.lowDensity, haze.level],
    hazeLimit: haze.limit,
  };
  const lines = Object.entries(constants).map(
    ([name, values]) =>
      `const vec${values.length} ${name} = vec${values.length}(${values.join()});`,
  );
  return [...lines, airChunk].join('\n');
}
