import { Color } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/mark.frag?raw';
import { ORIGIN } from '../../../../render/modelling/outlines';
import { PREMULTIPLIED } from '../../../../render/modelling/quads';
import type { Point } from '../../../../sim/math';
import type { AnyBuilder } from '../scene-builder';
import { Capsules } from './capsules';

/** `disc` and `rays` are how brightly those fill it. */
export const RINGS = {
  thin: { width: 0.03, dashes: 0, disc: 0, rays: 0 },
  bold: { width: 0.07, dashes: 0, disc: 0, rays: 0 },
  pad: { width: 0.045, dashes: 0, disc: 0.06, rays: 0 },
  dashed: { width: 0.025, dashes: 22, disc: 0.04, rays: 0 },
  toothed: { width: 0.08, dashes: 10, disc: 0.1, rays: 0 },
  rays: { width: 0, dashes: 0, disc: 0, rays: 1 },
};
type Ring = (typeof RINGS)[keyof typeof RINGS];

const BLACK = new Color(0, 0, 0);

/** Rings, shadows and lines on the floor. */
export class Marks extends Capsules {
  constructor(builder: AnyBuilder) {
    super(builder, 240, { ...PREMULTIPLIED, fragmentShader });
    this.mesh.renderOrder = -2;
  }

  /** `share` of it is drawn, clockwise from the top. */
  ring(at: Point, radius: number, ring: Ring, colour: Color, strength: number, share = 1): void {
    if (strength <= 0 || share <= 0) return;
    this.form.set(radius, ring.width, ring.dashes, share);
    this.fill.set(ring.disc, ring.rays, 0, 0);
    this.add(at, ORIGIN, colour, strength, 0);
  }

  shadow(at: Point, radius: number, darkness = 0.8, arm = ORIGIN): void {
    this.form.set(radius * 1.3, 0, 0, 0);
    this.add(at, arm, BLACK, 0, darkness);
  }

  line(at: Point, arm: Point, width: number, colour: Color, strength: number): void {
    this.form.set(0, width, 0, 1);
    this.add(at, arm, colour, strength, 0);
  }
}
