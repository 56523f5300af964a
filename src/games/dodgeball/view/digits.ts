import type { Color, Vector3Like } from 'three';
import fragmentShader from '../../../../shaders/games/dodgeball/digit.frag?raw';
import vertexShader from '../../../../shaders/games/dodgeball/digit.vert?raw';
import { Instances } from '../../../render/modelling/instances';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { itemAt } from '../../../sim/data';
import type { SceneBuilder } from './scene-builder';

/** Its last digit is at `x`, and `size` is half a digit's height. */
export interface Readout {
  x: number;
  digits: number;
  size: number;
  tint: Color;
}

/** For each digit, the segments that it lights, as digit.frag numbers them. */
const SEGMENTS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const CAPACITY = 9;

/** A scoreboard's seven-segment numbers, in a row through `centre`. */
export class Digits extends Instances {
  constructor(
    { lighting }: SceneBuilder,
    private readonly centre: Vector3Like,
  ) {
    super(
      CAPACITY,
      ['place', 'look'],
      lighting.material({ vertexShader, fragmentShader, ...AS_LIGHT }),
    );
  }

  write({ x, digits, size, tint }: Readout, value: number, level: number): void {
    const shown = Math.min(value, 10 ** digits - 1);
    for (let place = 0; place < digits; place++) {
      const segments = itemAt(SEGMENTS, Math.floor(shown / 10 ** place) % 10);
      this.put(x - place * size * 1.35, this.centre.y, this.centre.z, size);
      this.put(tint.r * level, tint.g * level, tint.b * level, segments);
    }
  }
}
