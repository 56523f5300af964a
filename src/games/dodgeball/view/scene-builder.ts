import {
  Color,
  type Mesh,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import gloomChunk from '../../../../shaders/games/dodgeball/gloom.glsl?raw';
import litShader from '../../../../shaders/games/dodgeball/lit.frag?raw';
import posedChunk from '../../../../shaders/games/dodgeball/posed.glsl?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import { Lighting } from '../../../render/effects/lighting';
import type { Moment as AnyMoment } from '../../../render/moment';
import { ORIGIN } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import type { Quality } from '../../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { around } from '../../../render/modelling/canvas-painter';
import type { EventType } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { DodgeballState } from '../rules/state';
import { vertexShadable } from '../../../render/detail/scene-detail';

export type Moment = AnyMoment<DodgeballState, EventType, Knob>;

/** The view is in the rules' metres, with z up. These are where the gym's walls stand. */
export const GYM = { halfWidth: 27, back: 14, front: -26, height: 30 };

const LIT = gloomChunk + litShader;

export type GymBuilder = VenueBuilder<Moment>;

/** For parts that are drawn from outside, and so suit the builder of any mode. */
export type SceneBuilder = Omit<GymBuilder, 'lighting' | 'animate' | 'update'> & {
  lighting: Omit<GymBuilder['lighting'], 'lamp' | 'update'>;
};

/** What each part of a venue is built with, and adds itself to. `Now` is what its animations read. */
export class VenueBuilder<Now extends { time: number }> extends BaseSceneBuilder<Now> {
  /** The rig's turn, for whatever must face the camera. */
  turn = 0;
  private readonly plain = this.lit();

  constructor(quality: Quality) {
    super(quality, new Lighting(around(ORIGIN, 64, 52), 1), 22);
    this.scene.background = new Color('#03040c');
  }

  /** For a `MeshBatch`, plain or printed. */
  lit(map?: Texture): ShaderMaterial {
    return this.lighting.surface(map, LIT);
  }

  /** For parts that their vertex shader moves. It may use posed.glsl and turn.glsl. */
  posed({ vertexShader, uniforms, ...rest }: ShaderMaterialParameters): ShaderMaterial {
    return vertexShadable(
      this.lighting.material({
        vertexShader: turnChunk + posedChunk + vertexShader,
        fragmentShader: LIT,
        uniforms: { time: this.time, ...uniforms },
        ...rest,
      }),
    );
  }

  /** Adds parts as a mesh of their own, which the floor reflects. */
  addMesh(batch: MeshBatch, material = this.plain): Mesh {
    return this.reflected(batch.mesh(material));
  }

  /** Merges the fixed parts. Call once, when all have been added. */
  finish(): void {
    this.addMesh(this.fixtures);
    this.scene.add(this.lighting.glares.mesh);
  }
}
