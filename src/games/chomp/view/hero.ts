import { Color, MathUtils } from 'three';
import { HERO_RADIUS } from '../rules/board';
import { BITE } from '../rules/hero';
import { PROTECTION_TICKS } from '../rules/respawn';
import { blended } from './actor';
import { HeroFigure } from './hero-figure';
import { HERO_COLOUR } from './palette';
import { PIECES, type PieceEffects } from './piece-effects';
import { HeroTrail } from './hero-trail';
import { powerPulse, type Moment, type SceneBuilder } from './scene-builder';

const HEIGHT = 1.15;
const COLOUR = new Color(HERO_COLOUR);
const SHIELD = new Color('#bfeaff');

export class Hero {
  private readonly figure: HeroFigure;
  private readonly trail: HeroTrail;

  constructor(
    builder: SceneBuilder,
    private readonly pieceEffects: PieceEffects,
  ) {
    this.figure = new HeroFigure(builder, BITE);
    this.trail = new HeroTrail(builder);
  }

  draw(moment: Moment, elapsed: number): void {
    const { hero, outcome, power, fullPower } = moment.state;
    const { figure } = this;
    const { pose, mood } = figure.actor;
    const at = blended(moment, moment.frame.before.hero, hero);
    const gulp = Math.max(moment.flash('power', 0.45), moment.flash('eaten', 0.45));
    const cheer = outcome === 'won' ? Math.abs(Math.sin(moment.since('won') * 6)) : 0;
    const arrival = MathUtils.smoothstep(moment.since('respawn'), 0, 0.18);
    const size = outcome === 'lost' ? moment.flash('lost', 0.5) : arrival * (1 + 0.3 * gulp);
    const protection = outcome ? 0 : hero.protection / PROTECTION_TICKS;
    const strength = powerPulse(moment);
    const isMoving = hero.vx !== 0 || hero.vy !== 0;
    figure.follow(moment, hero, isMoving, elapsed);
    pose.w = 1 + 0.25 * moment.wobble('respawn', 0.6, 4);
    mood.x = (mood.x + 0.6 * cheer) * (1 - gulp);
    mood.z = Math.min(1, protection * 3);
    figure.actor.draw(at, HEIGHT + 0.05 * moment.pulse(1.2) + cheer, HERO_RADIUS * size);

    const isShielded = protection > 0 && power === 0;
    const timer = outcome ? 0 : isShielded ? protection : power / Math.max(1, fullPower);
    this.pieceEffects.put(
      PIECES.HERO,
      at,
      HERO_RADIUS,
      isShielded || power > 0 ? SHIELD : COLOUR,
      Math.min(1, size) * (1 - 0.55 * strength),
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
