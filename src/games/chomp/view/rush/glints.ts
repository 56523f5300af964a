import type { Color } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/glint.frag?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/glint.vert?raw';
import { Instances } from '../../../../render/modelling/instances';
import { AS_LIGHT } from '../../../../render/modelling/quads';
import type { Point } from '../../../../sim/math';
import type { AnyBuilder } from '../scene-builder';

/** For glint.frag. */
export const GLINT = { soft: 0, star: 1, bubble: 2 };

const SPARKLE = { count: 5, perSecond: 0.9 };
const GOLDEN_ANGLE = 2.4;

/** Halos, sparkles and bubbles, which face the camera. */
export class Glints extends Instances {
  private readonly spot = { x: 0, y: 0 };

  /** With a `drift` they are motes, which rise so many metres, over and over. */
  constructor(builder: AnyBuilder, drift?: number) {
    const defines = drift === undefined ? {} : { DRIFT: drift.toFixed(1) };
    super(
      160,
      ['place', 'ink'],
      builder.material({ ...AS_LIGHT, vertexShader, fragmentShader, defines }),
    );
  }

  add(
    at: Point,
    height: number,
    radius: number,
    form: number,
    colour: Color,
    strength: number,
  ): void {
    this.put(at.x, at.y, height, radius);
    this.put(colour.r * strength, colour.g * strength, colour.b * strength, form);
  }

  /** Stars that come and go around a place. */
  sparkle(at: Point, height: number, reach: number, colour: Color, time: number): void {
    const { spot } = this;
    for (let star = 0; star < SPARKLE.count; star++) {
      const phase = time * SPARKLE.perSecond + star / SPARKLE.count + at.x;
      const turn = Math.floor(phase) * SPARKLE.count + star;
      const radius = reach * (0.65 + 0.3 * Math.sin(turn * 7));
      spot.x = at.x + radius * Math.cos(turn * GOLDEN_ANGLE);
      spot.y = at.y + radius * Math.sin(turn * GOLDEN_ANGLE);
      this.add(spot, height, 0.34 * Math.abs(Math.sin(phase * Math.PI)), GLINT.star, colour, 1.6);
    }
  }
}
