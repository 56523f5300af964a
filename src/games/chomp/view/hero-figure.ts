import { MathUtils, Vector4 } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/hero.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/hero.vert?raw';
import inkShader from '../../../../shaders/games/chomp/ink.frag?raw';
import lacquerChunk from '../../../../shaders/games/chomp/lacquer.glsl?raw';
import { TAU, type Point } from '../../../sim/math';
import { Actor } from './actor';
import { HERO_PARTS, heroModel } from './hero-model';
import { powerPulse, type AnyBuilder, type ArenaMoment } from './scene-builder';

/** How quickly the picture follows a change of way or of speed, per second. */
const FOLLOW_RATE = 20;
/** It never quite hides its face: it turns less far to a side, and rears up as it runs away. */
const SHOW_FACE = { side: 0.62, away: 1.45 };

/** The hero's model in any mode: it turns, chomps, and fires its jets. */
export class HeroFigure {
  readonly actor: Actor;
  /** See hero.vert. */
  readonly status = new Vector4(0, 0, 0, 0);
  private readonly way = { x: 0, y: 0 };
  private yaw = TAU / 4;
  private thrust = 0;

  /** `bite` is the metres that it runs for each chomp. */
  constructor(
    private readonly builder: AnyBuilder,
    private readonly bite: number,
  ) {
    const shaders = {
      vertexShader,
      fragmentShader: lacquerChunk + fragmentShader,
      defines: HERO_PARTS,
    };
    const options = { inkShader, inkWidth: 0.05, extras: { status: this.status } };
    this.actor = new Actor(builder, heroModel(), shaders, options);
  }

  /** Sets the actor's pose and mood, to which a mode then adds its own. */
  follow(
    moment: ArenaMoment,
    hero: { facing: Point; travelled: number },
    isMoving: boolean,
    elapsed: number,
  ): void {
    const isOver = moment.state.outcome !== null;
    const { x, y } = this.builder.seen(hero.facing, this.way);
    const wanted = isOver ? 0 : Math.atan2(x, -y) - x * SHOW_FACE.side * (1 - Math.max(0, y));
    const turn = MathUtils.euclideanModulo(wanted - this.yaw + Math.PI, TAU) - Math.PI;
    const follow = 1 - Math.exp(-FOLLOW_RATE * elapsed);
    this.yaw += turn * follow;
    this.thrust += (Number(isMoving && !isOver) - this.thrust) * follow;

    const away = MathUtils.smoothstep(-Math.cos(this.yaw), -0.5, 0.9);
    const bite = 0.4 + 0.6 * Math.abs(Math.sin((Math.PI * hero.travelled) / this.bite));
    const gape = MathUtils.lerp(0.5 + 0.08 * Math.sin(5 * moment.time), bite, this.thrust);
    const power = powerPulse(moment);
    const roll = MathUtils.clamp(turn * (1 - follow), -0.6, 0.6);
    this.actor.pose.set(this.yaw, 0.18 - SHOW_FACE.away * away, roll, 1);
    this.status.z = away;
    this.actor.mood.set(gape * (1 + 0.2 * power), this.thrust, 0, power);
  }
}
