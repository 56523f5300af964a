import {
  Color,
  DoubleSide,
  Vector2,
  type Mesh,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import type { LoadedGame } from '../../session/game-loader';
import fogChunk from '../../../shaders/hall/fog.glsl?raw';
import litShader from '../../../shaders/hall/lit.frag?raw';
import noiseChunk from '../../../shaders/render/noise.glsl?raw';
import { Lighting } from '../../render/effects/lighting';
import { around } from '../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../render/modelling/mesh-batch';
import type { Quality } from '../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../render/modelling/scene-builder';
import type { Booth } from '../booths';
import { ROOM } from './layout';

const ROOM_ENDS = { DOOR_X: ROOM.doorX.toFixed(1), FAR_X: ROOM.farX.toFixed(1) };

/** The state from which the hall is drawn. */
export interface HallMoment {
  time: number;
  chosen: number;
  /** The cabinet that the camera stands at, or null for the whole row. It may have gone on to a `booth`. */
  visited: number | null;
  booth: Booth | null;
  /** From 0 outside the door to 1 in the aisle. */
  entered: number;
  /** `share` is 0 in the hall, and 1 inside the screen of the cabinet in `bay`. */
  flight: { bay: number; share: number };
  /** `poweredFor` is the seconds since a cabinet's game was `loaded`. */
  bays: readonly { loaded: LoadedGame | null; poweredFor: number; hasFailed: { value: boolean } }[];
}

export const CHROME: Finish = { colour: '#c8cce8', metalness: 1, roughness: 0.25 };
export const BLACK: Finish = { colour: '#14121f', roughness: 0.5 };
export const PINK = '#ff1f86';
export const CYAN = '#18c8ff';
export const VIOLET = '#6a30ff';
export const ORANGE = '#ff7414';
export const YELLOW = '#ffc21e';

/** What each part of the hall is built with. It is in metres, with z up. */
export class SceneBuilder extends BaseSceneBuilder<HallMoment> {
  /** See fog.glsl. */
  readonly air = { poweredTo: { value: 0 }, spotPlace: { value: new Vector2() } };

  constructor(quality: Quality) {
    super(quality, new Lighting(around({ x: 1, y: -2 }, 30, 14), 1), 4.5);
    this.scene.background = new Color(0.012, 0.005, 0.04);
  }

  /** Its fragment shader may use noise.glsl and fog.glsl. */
  material({ fragmentShader, uniforms, ...rest }: ShaderMaterialParameters): ShaderMaterial {
    return this.lighting.material({
      fragmentShader: noiseChunk + fogChunk + fragmentShader,
      uniforms: { time: this.time, ...this.air, ...uniforms },
      defines: ROOM_ENDS,
      ...rest,
    });
  }

  /** Adds parts, plain or printed, as one mesh that the floor reflects. */
  addMesh(batch: MeshBatch, map?: Texture): Mesh {
    const material = this.lighting.surface(map, fogChunk + litShader);
    Object.assign(material.uniforms, this.air);
    Object.assign(material.defines, ROOM_ENDS);
    material.side = DoubleSide;
    return this.reflected(batch.mesh(material));
  }
}
