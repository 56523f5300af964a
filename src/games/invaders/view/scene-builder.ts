import {
  BackSide,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  type BufferGeometry,
  type ShaderMaterialParameters,
} from 'three';
import lightChunk from '../../../../shaders/games/invaders/light.glsl?raw';
import surfaceChunk from '../../../../shaders/games/invaders/voxel-surface.glsl?raw';
import voxelFragment from '../../../../shaders/games/invaders/voxel.frag?raw';
import voxelVertex from '../../../../shaders/games/invaders/voxel.vert?raw';
import guardsChunk from '../../../../shaders/render/guards.glsl?raw';
import noiseChunk from '../../../../shaders/render/noise.glsl?raw';
import worldVertex from '../../../../shaders/render/world.vert?raw';
import type { Work } from '../../../platform/pacing';
import { Lighting } from '../../../render/effects/lighting';
import { Mirror } from '../../../render/effects/mirror';
import { around } from '../../../render/modelling/canvas-painter';
import { Instances } from '../../../render/modelling/instances';
import { ORIGIN } from '../../../render/modelling/outlines';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { showIf } from '../../../render/modelling/show-if';
import type { Moment as AnyMoment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { EventType, InvadersEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { Battle } from '../rules/state';
import { LIGHT_COUNT, PointLights } from './effects/point-lights';
import { atmosphereChunk, type Setting } from './setting';
import type { Side } from './voxels/faces';
import { TO_KEY } from './voxels/grid';
import { meshOf, MOST_GLOW, setCoarse } from './voxels/mesher';
import type { Sculpture } from './voxels/sculpture';

export type Moment<State = Battle> = AnyMoment<State, EventType, Knob>;
type Listener = (event: InvadersEvent, time: number) => void;

export const SKY_RADIUS = 1200;
/** Solids are drawn from near to far, so that hidden pixels are not shaded, and then the see-through. */
export const ORDER = {
  scenery: 1,
  ground: 2,
  sky: 3,
  backing: 4,
  marks: 5,
  glows: 6,
  words: 7,
  halos: 8,
  inFront: 9,
};
/** These multiply depths, which draws a thing over what is nearer without moving it in the picture. */
export const DEPTH_SHARES = { backing: 0.95, overDebris: 0.9, inFront: 0.02 };
const VOXEL_LAMPS = 32;

/** What each part of the scene is built with, and adds itself to. */
export class SceneBuilder extends BaseSceneBuilder<Moment> {
  readonly lights = new PointLights();
  /** Levels for the paints that name a `lamp`. They keep their values from frame to frame. */
  readonly lamps = new Float32Array(VOXEL_LAMPS).fill(1);
  /** Only in a world with a `mirrorLevel`. */
  readonly mirror?: Mirror;
  readonly listeners: Listener[] = [];
  /** Called when a run starts again or jumps in time, to forget what events have left. */
  readonly resets: (() => void)[] = [];
  private readonly shared: ShaderMaterialParameters['uniforms'];
  private readonly batches: Instances[] = [];
  /** The first batch with each shader is drawn once even if empty, so that the driver has that ready. */
  private readonly warmed = new Set<Instances>();
  private readonly shaders = new Set<string>();
  private readonly geometries: BufferGeometry[] = [];

  constructor(
    private readonly renderer: Renderer,
    readonly world: Setting,
  ) {
    super(renderer.quality, new Lighting(around(ORIGIN, 1), 1, 4), 24);
    if (world.mirrorLevel !== undefined) this.mirror = new Mirror('y', world.mirrorLevel);
    this.shared = {
      ...this.lights.uniforms,
      time: this.time,
      lamps: { value: this.lamps },
    };
  }

  /** Whether the present quality has `IS_SIMPLE` shading. It can change between frames. */
  get isSimple(): boolean {
    return this.renderer.quality.detail.simpleShading;
  }

  /**
   * Both of its shaders may use guards.glsl, noise.glsl, the world's `air` and light.glsl, and may
   * declare `uniform float time`.
   */
  material({
    vertexShader = worldVertex,
    fragmentShader,
    uniforms,
    defines,
    ...rest
  }: ShaderMaterialParameters): ShaderMaterial {
    const chunks = [
      guardsChunk,
      noiseChunk,
      atmosphereChunk(this.world.atmosphere),
      lightChunk,
      '',
    ].join('\n');
    return new ShaderMaterial({
      vertexShader: chunks + vertexShader,
      fragmentShader: chunks + fragmentShader,
      uniforms: { ...this.shared, ...uniforms },
      defines: { LIGHT_COUNT, ...defines },
      ...rest,
    });
  }

  /** A vertex shader of its own ends by calling `shadeSurface`, in voxel-surface.glsl. */
  voxelMaterial(
    key: number,
    { vertexShader = voxelVertex, uniforms, defines, ...rest }: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    return this.material({
      vertexShader: surfaceChunk + vertexShader,
      fragmentShader: voxelFragment,
      uniforms: { key: { value: key }, ...uniforms },
      defines: {
        TO_KEY: `vec3(${TO_KEY.join()})`,
        MOST_GLOW: MOST_GLOW.toFixed(1),
        VOXEL_LAMPS,
        ...defines,
      },
      ...rest,
    });
  }

  /** Adds a sculpture as one mesh. `key` is its share of the key light, and `hidden` are sides never seen. */
  *scenery(sculpture: Sculpture, key = 0.25, hidden: readonly Side[] = ['-z', '-y']): Work<Mesh> {
    const mesh = new Mesh(yield* meshOf(sculpture, hidden), this.voxelMaterial(key));
    mesh.renderOrder = ORDER.scenery;
    this.geometries.push(mesh.geometry);
    this.scene.add(mesh);
    return mesh;
  }

  /** Adds a dome, whose shader gets each place on it as `vPosition`. */
  sky(fragmentShader: string, uniforms?: ShaderMaterialParameters['uniforms']): Mesh {
    const dome = new Mesh(
      new SphereGeometry(SKY_RADIUS, 24, 12),
      this.material({ fragmentShader, uniforms, side: BackSide }),
    );
    dome.renderOrder = ORDER.sky;
    return this.reflected(dome);
  }

  /** Adds instances that show whatever is put in them during a frame. */
  batch(...parts: ConstructorParameters<typeof Instances>): Instances {
    const batch = new Instances(...parts);
    if ('coarseStart' in batch.mesh.geometry.userData) this.geometries.push(batch.mesh.geometry);
    const { vertexShader, transparent } = batch.mesh.material as ShaderMaterial;
    const shader = `${transparent} ${vertexShader}`;
    if (!this.shaders.has(shader)) this.warmed.add(batch);
    this.shaders.add(shader);
    this.batches.push(batch);
    this.scene.add(batch.mesh);
    return batch;
  }

  /** For a part that is built only for rules whose state is `State`. */
  animateFor<State extends Battle>(animation: (moment: Moment<State>) => void): void {
    this.animate(animation as (moment: Moment) => void);
  }

  /** `time` is when the event happened, which can be well before the next frame. */
  onEvent(listener: Listener): void {
    this.listeners.push(listener);
  }

  override update(moment: Moment): void {
    const { isSimple } = this;
    super.update(moment);
    this.lights.commit();
    for (const geometry of this.geometries) setCoarse(geometry, isSimple);
    for (const batch of this.batches) {
      batch.commit();
      const { mesh } = batch;
      mesh.visible = mesh.geometry.instanceCount > 0;
      if (this.warmed.has(batch)) showIf(mesh, mesh.visible);
      mesh.geometry.instanceCount ||= 1;
    }
  }
}
