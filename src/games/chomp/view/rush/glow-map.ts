// The light that the pieces cast on the floor, drawn from above. Where shapes overlap the brightest
// wins, so the train's path also comes out as one distance field, from which the floor draws its ribbon.
import {
  Camera,
  CustomBlending,
  MaxEquation,
  RepeatWrapping,
  WebGLRenderTarget,
  type Color,
} from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/glow.frag?raw';
import { ORIGIN } from '../../../../render/modelling/outlines';
import type { Renderer } from '../../../../render/renderer';
import type { Point } from '../../../../sim/math';
import { FIELD } from '../../rules/board';
import type { AnyBuilder } from '../scene-builder';
import { Capsules } from './capsules';

/** How far the light of the path spreads. */
export const GLOW_RADIUS = 2.1;
const TEXELS_A_METRE = 10;

export class GlowMap extends Capsules {
  readonly target = new WebGLRenderTarget(
    FIELD.width * TEXELS_A_METRE,
    FIELD.height * TEXELS_A_METRE,
    { depthBuffer: false, wrapS: RepeatWrapping, wrapT: RepeatWrapping },
  );
  private readonly anyCamera = new Camera();

  constructor(builder: AnyBuilder) {
    super(builder, 360, {
      fragmentShader,
      defines: { IS_MAP: true },
      blending: CustomBlending,
      blendEquation: MaxEquation,
      depthTest: false,
    });
  }

  pool(at: Point, radius: number, colour: Color, strength: number, arm = ORIGIN): void {
    this.form.x = radius;
    this.add(at, arm, colour, strength, 0);
  }

  /** One stretch of the train's path. */
  path(at: Point, arm: Point, colour: Color, strength: number): void {
    this.form.x = GLOW_RADIUS;
    this.add(at, arm, colour, strength, 1);
  }

  /** Not with `drawInto`, which would give the target a format with no alpha. */
  prepare({ webgl }: Renderer): void {
    const alpha = webgl.getClearAlpha();
    webgl.setClearAlpha(0);
    webgl.setRenderTarget(this.target);
    webgl.clear();
    webgl.setClearAlpha(alpha);
    webgl.render(this.mesh, this.anyCamera);
  }
}
