import { Color, MathUtils } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/hero.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/hero.vert?raw';
import inkShader from '../../../../shaders/games/chomp/ink.frag?raw';
import { TAU } from '../../../sim/math';
import { HERO_RADIUS } from '../rules/board';
import { BITE } from '../rules/hero';
import { PROTECTION_TICKS } from '../rules/respawn';
import { Actor, blended } from './actor';
import { HERO_PARTS, heroModel } from './hero-model';
import { HERO_COLOUR } from './palette';
import { PIECES, type PieceEffects } from './piece-effects';
import { HeroTrail } from './hero-trail';
import { powerPulse, type Moment, type SceneBuilder } from './scene-builder';

const HEIGHT = 1.15;
/** How quickly the picture follows a change of way or of speed, per second. */
const FOLLOW_RATE = 20;
/** It never quite turns its face from the camera: a sideways heading is bent by this much. */
const SHOW_FACE = 0.35;
const COLOUR = new Color(HERO_COLOUR);
const SHIELD = new Color('#bfeaff');

export class Hero {
  private readonly actor: Actor;
  private readonly trail: HeroTrail;
  private yaw = TAU / 4;
  private thrust = 0;

  constructor(
    private readonly builder: SceneBuilder,
    private readonly pieceEffects: PieceEffects,
  ) {
    const shaders = { vertexShader, fragmentShader, defines: HERO_PARTS };
    this.actor = new Actor(builder, heroModel(), shaders, inkShader);
    this.trail = new HeroTrail(builder);
  }

  draw(moment: Moment, elapsed: number): void {
    const { hero, outcome, power, fullPower } = moment.state;
    const { pose, mood } = this.actor;
    const at = blended(moment, moment.frame.before.hero, hero);
    const isMoving = !outcome && (hero.vx !== 0 || hero.vy !== 0);
    const { x, y } = outcome ? { x: 0, y: -1 } : this.builder.seen(hero.facing);
    const wanted = Math.atan2(x, -y) - x * SHOW_FACE;
    const turn = MathUtils.euclideanModulo(wanted - this.yaw + Math.PI, TAU) - Math.PI;
    const follow = 1 - Math.exp(-FOLLOW_RATE * elapsed);
    this.yaw += turn * follow;
    this.thrust += (Number(isMoving) - this.thrust) * follow;

    const bite = Math.abs(Math.sin((Math.PI * hero.travelled) / BITE));
    const gulp = Math.max(moment.flash('power', 0.45), moment.flash('eaten', 0.45));
    const cheer = outcome === 'won' ? Math.abs(Math.sin(moment.since('won') * 6)) : 0;
    const gape = MathUtils.lerp(0.4 + 0.15 * moment.pulse(0.8), bite, this.thrust) + 0.6 * cheer;
    const arrival = MathUtils.smoothstep(moment.since('respawn'), 0, 0.18);
    const size = outcome === 'lost' ? moment.flash('lost', 0.5) : arrival * (1 + 0.3 * gulp);
    const protection = outcome ? 0 : hero.protection / PROTECTION_TICKS;
    const strength = powerPulse(moment);
    pose.set(
      this.yaw,
      -0.12,
      MathUtils.clamp(turn * (1 - follow), -0.6, 0.6),
      1 + 0.25 * moment.wobble('respawn', 0.6, 4),
    );
    mood.set(
      gape * (1 + 0.25 * strength) * (1 - gulp),
      this.thrust * (1 + 0.4 * strength),
      Math.min(1, protection * 3),
      strength,
    );
    this.actor.draw(at, HEIGHT + 0.05 * moment.pulse(1.2) + cheer, HERO_RADIUS * size);

    const isShielded = protection > 0 && power === 0;
    const timer = outcome ? 0 : isShielded ? protection : power / Math.max(1, fullPower);
    this.pieceEffects.put(
      PIECES.HERO,
      at,
      HERO_RADIUS,
      isShielded ? SHIELD : COLOUR,
      Math.min(1, size) * (1 + 0.5 * strength),
      timer,
    );
    this.pieceEffects.beam(
      at,
      1.3,
      COLOUR,
      5 * Math.max(moment.flash('respawn', 1.2), moment.flash('start', 1.2)),
    );
    this.trail.follow(at, moment.time);
  }

  /** Call when the hero teleports, so that no trail joins the two places. */
  cutTrail(): void {
    this.trail.cut();
  }
}
