// Lamps are drawn into one small top-down light map, so their number costs nothing for each pixel.
// A lamp has a level in each frame, which scales three things: the glow of its parts, its pools
// (spots in the light map) and its glares (flare sprites).
import {
  Camera,
  Color,
  ShaderMaterial,
  Vector4,
  type IUniform,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import glareFragment from '../../../shaders/render/effects/glare.frag?raw';
import glareVertex from '../../../shaders/render/effects/glare.vert?raw';
import poolFragment from '../../../shaders/render/effects/soft-dot.frag?raw';
import poolVertex from '../../../shaders/render/effects/light-pool.vert?raw';
import guardsChunk from '../../../shaders/render/guards.glsl?raw';
import lampsChunk from '../../../shaders/render/lamps.glsl?raw';
import lightMapChunk from '../../../shaders/render/light-map.glsl?raw';
import mapChunk from '../../../shaders/render/map.glsl?raw';
import studioChunk from '../../../shaders/render/studio.glsl?raw';
import surfaceFragment from '../../../shaders/render/surface.frag?raw';
import surfaceVertex from '../../../shaders/render/surface.vert?raw';
import worldVertex from '../../../shaders/render/world.vert?raw';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { hdrTarget } from '../pipeline/passes';
import { lightMaterial, Quads } from '../modelling/quads';
import type { Area } from '../modelling/canvas-painter';
import type { Renderer } from '../renderer';
import { vertexShadable } from '../detail/scene-detail';

/** The lamp that is always full on. */
export const STEADY_LAMP = 0;
const POOLS_PER_LAMP = 2;
const GLARES_PER_LAMP = 0.5;
const LIGHT_MAP_SIZE = 192;
const SPOT = { centre: 3, tint: 3, source: 2 };

export interface Spot {
  colour: string;
  radius: number;
  strength: number;
  lamp?: number;
}

/** `Moment` is whatever a game's lamps decide their levels from. */
export class Lighting<Moment> {
  readonly glares: Quads;
  private readonly pools: Quads;
  private readonly rules: ((moment: Moment) => number)[] = [() => 1];
  private readonly levels: Float32Array;
  private readonly lightMap = hdrTarget();
  private readonly anyCamera = new Camera();
  /** A tint for every glowing part, with its strength in `w`. */
  readonly wash = new Vector4(0, 0, 0, 0);
  private readonly uniforms: Record<string, IUniform>;

  /**
   * `reach` is the height at which lamp light has faded to a third. Lamps beyond `lampCount`, which
   * is a multiple of four, stay dark, and pools and glares beyond their share of it are left out.
   */
  constructor({ left, bottom, width, height }: Area, reach: number, lampCount = 128) {
    this.levels = new Float32Array(lampCount);
    this.lightMap.setSize(LIGHT_MAP_SIZE, Math.round((LIGHT_MAP_SIZE * height) / width));
    this.uniforms = {
      lampLevels: { value: this.levels },
      lightMap: { value: this.lightMap.texture },
      lightArea: { value: new Vector4(left, bottom, width, height) },
      lightReach: { value: reach },
      wash: { value: this.wash },
    };
    const spots = (capacity: number, vertexShader: string, fragmentShader: string): Quads => {
      const shared = {
        uniforms: this.uniforms,
        defines: { LAMP_COUNT: lampCount },
        depthTest: false,
      };
      const shaders = { vertexShader: lampsChunk + vertexShader, fragmentShader };
      return new Quads(capacity, SPOT, lightMaterial({ ...shared, ...shaders }));
    };
    this.pools = spots(lampCount * POOLS_PER_LAMP, poolVertex, poolFragment);
    this.glares = spots(lampCount * GLARES_PER_LAMP, glareVertex, glareFragment);
  }

  /** Returns the lamp's number, for finishes, pools and glares to follow. */
  lamp(level: (moment: Moment) => number): number {
    const dark = this.levels.length - 1;
    return this.rules.length < dark ? this.rules.push(level) - 1 : dark;
  }

  pool(at: Point, spot: Spot): void {
    if (!this.pools.isFull) this.pools.add(at.x, at.y, 0, ...spotValues(spot));
  }

  glare(at: Point, height: number, spot: Spot): void {
    if (!this.glares.isFull) this.glares.add(at.x, at.y, height, ...spotValues(spot));
  }

  /** The material for a `MeshBatch`. */
  surface(map?: Texture, fragmentShader = surfaceFragment): ShaderMaterial {
    const paint = map && { uniforms: { map: { value: map } }, defines: { HAS_MAP: true } };
    return vertexShadable(this.material({ vertexShader: surfaceVertex, fragmentShader, ...paint }));
  }

  /**
   * Both of its shaders may use guards.glsl, its vertex shader lamps.glsl, and its fragment shader
   * studio.glsl, light-map.glsl and map.glsl.
   */
  material({
    vertexShader = worldVertex,
    fragmentShader,
    uniforms,
    defines,
    ...rest
  }: ShaderMaterialParameters): ShaderMaterial {
    return new ShaderMaterial({
      vertexShader: guardsChunk + lampsChunk + vertexShader,
      fragmentShader: guardsChunk + studioChunk + lightMapChunk + mapChunk + fragmentShader,
      uniforms: { ...this.uniforms, ...uniforms },
      defines: { LAMP_COUNT: this.levels.length, ...defines },
      ...rest,
    });
  }

  update(moment: Moment): void {
    for (let lamp = 0; lamp < this.rules.length; lamp++)
      this.levels[lamp] = itemAt(this.rules, lamp)(moment);
  }

  prepare(renderer: Renderer): void {
    renderer.drawInto(this.lightMap, this.pools.mesh, this.anyCamera);
  }
}

function spotValues({ colour, radius, strength, lamp = STEADY_LAMP }: Spot): number[] {
  return [...new Color(colour).multiplyScalar(strength).toArray(), radius, lamp];
}
