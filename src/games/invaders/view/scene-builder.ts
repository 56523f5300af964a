import { MathUtils, type ShaderMaterial, type ShaderMaterialParameters } from 'three';
import nightChunk from '../../../../shaders/games/invaders/night.glsl?raw';
import noiseChunk from '../../../../shaders/render/noise.glsl?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import worldVertex from '../../../../shaders/render/world.vert?raw';
import type { Point } from '../../../sim/math';
import { Lighting } from '../../../render/effects/lighting';
import type { Moment as AnyMoment } from '../../../render/moment';
import { ORIGIN } from '../../../render/modelling/outlines';
import type { Quality } from '../../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { around } from '../../../render/modelling/canvas-painter';
import { CITY_SIZE, populationOf } from '../rules/city';
import type { EventType } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { ClassicState } from '../rules/classic/state';
import type { Moving } from '../rules/state';
import { placeAt } from '../rules/sweeps';

export type Moment = AnyMoment<ClassicState, EventType, Knob>;

/** The view is in the rules' metres, with y up. Play is in the plane z = 0, this far from the eye. */
export const EYE_DISTANCE = 40;
const CHUNKS = noiseChunk + turnChunk + nightChunk;

/** Where a thing is in this frame, which is part of the way through the last tick. */
export function placeOf({ frame }: Moment, mover: Moving): Point {
  return placeAt(mover, frame.blend);
}

/** What each part of the scene is built with, and adds itself to. */
export class SceneBuilder extends BaseSceneBuilder<Moment> {
  private readonly shared = { ruin: { value: 0 }, gravity: { value: 0 } };

  constructor(quality: Quality) {
    super(quality, new Lighting(around(ORIGIN, 1), 1), 24);
    this.animate((moment) => {
      const { ruin, gravity } = this.shared;
      ruin.value = MathUtils.smoothstep(1 - populationOf(moment.state) / CITY_SIZE, 0.1, 1);
      gravity.value = moment.frame.tuning.gravity;
    });
  }

  /** Both of its shaders may use noise.glsl, turn.glsl and night.glsl. */
  material({
    vertexShader = worldVertex,
    fragmentShader,
    uniforms,
    ...rest
  }: ShaderMaterialParameters): ShaderMaterial {
    return this.lighting.material({
      vertexShader: CHUNKS + vertexShader,
      fragmentShader: CHUNKS + fragmentShader,
      uniforms: { time: this.time, ...this.shared, ...uniforms },
      ...rest,
    });
  }
}
