import {
  Matrix3,
  Scene,
  Vector2,
  type IUniform,
  type Mesh,
  type Object3D,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import brassShader from '../../../../shaders/games/spinner/brass.frag?raw';
import waterChunk from '../../../../shaders/games/spinner/water.glsl?raw';
import noiseChunk from '../../../../shaders/render/noise.glsl?raw';
import surfaceVertex from '../../../../shaders/render/surface.vert?raw';
import { type Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { Lighting } from '../../../render/effects/lighting';
import type { Moment as AnyMoment } from '../../../render/moment';
import { ORIGIN } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import type { Quality } from '../../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { around } from '../../../render/modelling/canvas-painter';
import type { EventType } from '../rules/events';
import type { Knob } from '../rules/knobs';
import { emptyBlob } from '../rules/blob';
import { CLASSIC } from '../rules/classic';
import { blobsOf } from '../rules/puzzle/build';
import { puzzleMode } from '../rules/puzzle/mode';
import type { PuzzleFile } from '../rules/puzzle/schema';
import { isSlowed, SLOWNESS } from '../rules/puzzle/slow-motion';
import type { Mode, SpinnerState } from '../rules/state';
import { HALF_SIDE, HUB, RADIUS } from '../rules/tank';
import { vertexShadable } from '../../../render/detail/scene-detail';
import { paintRipples } from './ripples';
import { WATERS, type WatersLook } from './waters';

export type Moment = AnyMoment<SpinnerState, EventType, Knob>;

/** The view is in the rules' units. Play is on z = 0, and z points at the player. */
export const TANK_DEPTH = 5.5;
export const FRAME = { outer: HALF_SIDE + 1, middle: HALF_SIDE + 0.5, front: 0.45 };
export const SEABED = -11.4;

/** The order of drawing. All but the back can be seen through, and the renderer's particles follow. */
const LAYERS = { back: -7, sea: -6, tank: -5, backPane: -4, pane: -3, marks: -2, bubbles: -1 };

/** How far the picture is behind the state, in the water's own time. */
export function secondsBehind({ now: state, blend }: Moment['frame']): number {
  const waited = state.puzzle?.slowMotion?.waited ?? 0;
  return (1 - (isSlowed(state) ? (waited + blend) / SLOWNESS : blend)) * TICK_SECONDS;
}

/** That of the first blob. */
export function blobAngle(moment: Moment): number {
  const { angle, spin } = moment.state.blobs[0];
  return angle - spin * secondsBehind(moment.frame);
}

/** What each part of the scene is built with, and adds itself to. */
export class SceneBuilder extends BaseSceneBuilder<Moment> {
  /** What is far enough to be out of focus. */
  readonly distance = new Scene();
  readonly threats = Array.from({ length: 4 }, () => new Vector2());
  readonly mode: Mode;
  /** As they start. */
  readonly blobs: SpinnerState['blobs'];
  readonly waters: WatersLook;
  private readonly water: Record<string, IUniform>;
  private readonly brass: ShaderMaterial;

  /** `puzzle` is null in Classic. */
  constructor(
    quality: Quality,
    readonly puzzle: PuzzleFile | null,
  ) {
    super(quality, new Lighting(around(ORIGIN, 3 * HALF_SIDE), 1), 22);
    this.mode = puzzle ? puzzleMode(puzzle) : CLASSIC;
    this.blobs = puzzle ? blobsOf(puzzle) : [emptyBlob(HUB)];
    this.waters = WATERS[puzzle?.waters ?? 'reef'];
    const waterLight = { value: new Matrix3().fromArray([0.5, 0, 0, ...this.waters.light.flat()]) };
    const ripples = { value: paintRipples(Math.min(4, quality.anisotropy)) };
    this.water = { time: this.time, ripples, waterLight, threats: { value: this.threats } };
    this.brass = vertexShadable(
      this.material({ vertexShader: surfaceVertex, fragmentShader: brassShader }),
    );
  }

  /** A material whose fragment shader may use noise.glsl and water.glsl too. */
  material({
    fragmentShader,
    uniforms,
    defines,
    ...rest
  }: ShaderMaterialParameters): ShaderMaterial {
    const lengths = Object.entries({ HALF_SIDE, TANK_DEPTH, RADIUS });
    const floats = Object.fromEntries(lengths.map(([name, value]) => [name, value.toFixed(3)]));
    return this.lighting.material({
      fragmentShader: noiseChunk + waterChunk + fragmentShader,
      uniforms: { ...this.water, ...uniforms },
      defines: { ...floats, ...defines },
      ...rest,
    });
  }

  /** Adds brass that moves, built about its own origin. */
  addMesh(batch: MeshBatch, at: Point, z = 0): Mesh {
    const mesh = batch.mesh(this.brass);
    mesh.position.set(at.x, at.y, z);
    this.scene.add(mesh);
    return mesh;
  }

  addLayer(object: Object3D, layer: keyof typeof LAYERS): void {
    object.renderOrder = LAYERS[layer];
    this.scene.add(object);
  }

  /** Merges the fixed parts. Call once, when all have been added. */
  finish(): void {
    this.addMesh(this.fixtures, ORIGIN);
    this.scene.add(this.lighting.glares.mesh);
  }
}
