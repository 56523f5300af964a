import { Color, Group, MathUtils, type ShaderMaterial, type ShaderMaterialParameters } from 'three';
import arenaChunk from '../../../../shaders/games/chomp/arena.glsl?raw';
import noiseChunk from '../../../../shaders/render/noise.glsl?raw';
import worldVertex from '../../../../shaders/render/world.vert?raw';
import { TAU, type Point } from '../../../sim/math';
import type { TurningScenery } from '../../../render/camera/turning-scenery';
import { Lighting } from '../../../render/effects/lighting';
import type { Moment as AnyMoment } from '../../../render/moment';
import { ORIGIN } from '../../../render/modelling/outlines';
import type { Quality } from '../../../render/pipeline/quality';
import { BaseSceneBuilder } from '../../../render/modelling/scene-builder';
import { around } from '../../../render/modelling/canvas-painter';
import { GHOST_RADIUS, HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import type { EventType } from '../rules/events';
import type { Knob } from '../rules/knobs';
import { FADING_TICKS, WARNING_TICKS } from '../rules/power';
import type { ChompState } from '../rules/state';
import { POWER_GOLD, RIM_COLOURS } from './palette';

export type Moment = AnyMoment<ChompState, EventType, Knob>;
/** What the arena needs of a moment, in a duel or in Rush. */
export type ArenaMoment = Pick<
  AnyMoment<Pick<ChompState, 'outcome' | 'power'>, 'cross' | 'power' | 'powerOver'>,
  'state' | 'time' | 'since' | 'flash' | 'chase'
>;
/** A builder, for a part that works in any mode. */
export type AnyBuilder = Pick<SceneBuilder, 'material' | 'reflected' | 'scene' | 'seen' | 'abyss'>;

const SIZES = {
  HALF_WIDTH: HALF_WIDTH.toFixed(1),
  HALF_HEIGHT: HALF_HEIGHT.toFixed(1),
  GHOST_RADIUS: GHOST_RADIUS.toFixed(2),
};
const WASH = new Color(POWER_GOLD);

/**
 * 1 with power and 0 without. The whole arena follows it, so near the end it fades, and never
 * blinks.
 */
export function powerShare(moment: ArenaMoment): number {
  const { state } = moment;
  if (state.outcome) return state.outcome === 'won' ? 1 : 0;
  if (state.power === 0) return 0.5 * moment.flash('powerOver', 0.35);
  const rise = MathUtils.smoothstep(moment.since('power'), 0, 0.25);
  return state.power <= FADING_TICKS ? 0.5 + (0.5 * state.power) / FADING_TICKS : rise;
}

/** The same for the hero, who is small enough to sag at each warning of the end. */
export function powerPulse(moment: ArenaMoment): number {
  const { state } = moment;
  if (state.outcome || state.power === 0 || state.power > FADING_TICKS) return powerShare(moment);
  return 0.5 + (0.5 * (state.power % WARNING_TICKS)) / WARNING_TICKS;
}

/** What each part of the arena is built with, and adds itself to. The view is in metres, z up. */
export class SceneBuilder<Now extends ArenaMoment = Moment> extends BaseSceneBuilder<Now> {
  /** What lies far below the board, out of focus. */
  readonly abyss = new Group();
  /** How far characters lean back, in radians. */
  readonly lean = { value: 0 };
  /** The rig's turn. Characters turn with it, to keep their faces to the camera. */
  readonly turned = { value: 0 };
  private readonly power = { value: 0 };

  constructor(
    quality: Quality,
    readonly rim = RIM_COLOURS,
  ) {
    super(quality, new Lighting(around(ORIGIN, 36, 28), 1.2), 20);
    this.animate((moment) => {
      this.power.value = powerShare(moment);
      this.lighting.wash.set(WASH.r, WASH.g, WASH.b, this.power.value);
    });
  }

  /** A direction on the board, as the camera sees it. */
  seen({ x, y }: Point, result: Point = { x: 0, y: 0 }): Point {
    const angle = (this.turned.value * TAU) / 4;
    result.x = x * Math.cos(angle) - y * Math.sin(angle);
    result.y = x * Math.sin(angle) + y * Math.cos(angle);
    return result;
  }

  addTurning(scenery: TurningScenery): void {
    this.scene.add(scenery.group);
    this.animate(() => scenery.place(this.turned.value));
  }

  /** Both of its shaders may use noise.glsl and arena.glsl. */
  material({
    vertexShader = worldVertex,
    fragmentShader,
    uniforms,
    defines,
    ...rest
  }: ShaderMaterialParameters): ShaderMaterial {
    return this.lighting.material({
      vertexShader: noiseChunk + arenaChunk + vertexShader,
      fragmentShader: noiseChunk + arenaChunk + fragmentShader,
      uniforms: {
        time: this.time,
        power: this.power,
        lean: this.lean,
        turned: this.turned,
        portals: { value: [new Color(this.rim.sides), new Color(this.rim.ends)] },
        ...uniforms,
      },
      defines: { ...SIZES, ...defines },
      ...rest,
    });
  }

  /** Merges the fixed parts. Call once, when all have been added. */
  finish(): void {
    this.scene.add(this.fixtures.mesh(this.lighting.surface()), this.lighting.glares.mesh);
  }
}
