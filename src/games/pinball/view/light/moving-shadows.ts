// The shadows of balls, flippers and drop targets, which cannot be baked. Each is a small square that
// darkens the playfield, so their number costs nothing for its other pixels.
import { CustomBlending, DstColorFactor, ZeroFactor, type Mesh } from 'three';
import fragmentShader from '../../../../../shaders/games/pinball/shadow.frag?raw';
import vertexShader from '../../../../../shaders/games/pinball/shadow.vert?raw';
import { Instances } from '../../../../render/modelling/instances';
import type { TableLighting } from './table-lighting';

const MOST_SHADOWS = 256;
/** How far out the dimming reaches. */
const DIMMED = 48;

/** A rod with round ends that lies level, or a ball if its ends are one. */
export class ShadowCaster {
  x = 0;
  y = 0;
  /** Of its middle. At 0 or below it has no shadow. */
  height = 0;
  angle = 0;
  /** How much it dims the playfield all around it, to stand out from bright paint and lamps. */
  dimming = 0;

  constructor(
    readonly radius: number,
    readonly length = 0,
    readonly endRadius = radius,
  ) {}
}

export class MovingShadows {
  readonly mesh: Mesh;
  private readonly casters: ShadowCaster[] = [];
  private readonly instances: Instances;
  private readonly values = new Float32Array(8);

  constructor(lighting: TableLighting) {
    const multiplied = { blending: CustomBlending, blendSrc: DstColorFactor, blendDst: ZeroFactor };
    const material = lighting.material({
      defines: { DIMMED: DIMMED.toFixed(1) },
      vertexShader,
      fragmentShader,
      ...multiplied,
      transparent: true,
      depthWrite: false,
    });
    this.instances = new Instances(MOST_SHADOWS, ['place', 'shape'], material);
    this.mesh = this.instances.mesh;
    // Before the sparks and the clear ramps, which it must not darken.
    this.mesh.renderOrder = -1;
  }

  add(caster: ShadowCaster): ShadowCaster {
    this.casters.push(caster);
    return caster;
  }

  update(): void {
    const { casters, values } = this;
    for (let index = 0; index < casters.length; index++) {
      const caster = casters[index] as ShadowCaster;
      values[0] = caster.x;
      values[1] = caster.y;
      values[2] = caster.height;
      values[3] = caster.angle;
      values[4] = caster.radius;
      values[5] = caster.endRadius;
      values[6] = caster.length;
      values[7] = caster.dimming;
      this.instances.putAll(values);
    }
    this.instances.commit();
  }
}
