import { Color, FrontSide, MathUtils } from 'three';
import vertexShader from '../../../../../shaders/games/chomp/hero.vert?raw';
import fragmentShader from '../../../../../shaders/games/chomp/rush/afterimage.frag?raw';
import { AS_LIGHT } from '../../../../render/modelling/quads';
import { TAU } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { PROTECTION_TICKS } from '../../rules/rush/contact';
import { DASH } from '../../rules/rush/hero';
import { pathPoint } from '../../rules/rush/path';
import { HERO_RADIUS } from '../../rules/rush/sizes';
import { Actor, blended } from '../actor';
import { HeroFigure } from '../hero-figure';
import { HERO_PARTS, heroModel } from '../hero-model';
import { GOLD, HERO_COLOUR, SIDE_PORTAL, WARNING } from '../palette';
import { PIECES } from '../piece-effects';
import { GLINT } from './glints';
import type { Builder, Layers, Moment } from './layers';
import { RINGS } from './marks';

const HEIGHT = 0.95;
/** Longer than in a duel, since at Rush's pace its teeth would flicker. */
const BITE = 3.4;
/** What follows a dash or a fling: how far back it reaches, in metres, and how long it lasts. */
const STREAK = { length: 4.4, lights: 20, afterimages: 3, seconds: 0.6 };
const COLOUR = new Color(HERO_COLOUR);
const CHARGE = new Color(SIDE_PORTAL);
const REFUSAL = new Color(WARNING);
const POWER = new Color(GOLD);
const SHIELD = new Color('#bfeaff');

export class Hero {
  private readonly figure: HeroFigure;
  private readonly afterimages: Actor;
  private readonly at = { x: 0, y: 0 };
  private readonly spot = { x: 0, y: 0 };

  constructor(
    private readonly builder: Builder,
    private readonly layers: Layers,
  ) {
    this.figure = new HeroFigure(builder, BITE);
    const shaders = {
      ...AS_LIGHT,
      vertexShader,
      fragmentShader,
      defines: { ...HERO_PARTS, IS_AFTERIMAGE: true },
      side: FrontSide,
    };
    const options = { count: STREAK.afterimages, extras: { status: this.figure.status } };
    this.afterimages = new Actor(builder, heroModel(), shaders, options);
  }

  draw(moment: Moment): void {
    const { hero, outcome } = moment.state;
    const { figure } = this;
    const { pose, mood } = figure.actor;
    const at = blended(moment, moment.frame.before.hero, hero, this.at);
    figure.follow(moment, hero, hero.run.x ** 2 + hero.run.y ** 2 > 1, this.builder.elapsed);
    const isStunned = hero.stunned > 0 || outcome === 'lost';
    const cheer = outcome === 'won' ? Math.abs(Math.sin(moment.since('won') * 6)) : 0;
    const gulp = Math.max(moment.flash('fruit', 0.35), moment.flash('power', 0.4));
    const dash = moment.flash('dash', STREAK.seconds);
    // A flung hero spins, and comes to rest facing its way.
    pose.x += outcome ? 0 : 14 * hero.flung * TICK_SECONDS;
    pose.z +=
      (isStunned ? 0.3 * Math.sin(moment.time * 7) : 0) +
      0.35 * moment.wobble('dashRefused', 0.35, 5);
    pose.w = 1 - 0.25 * dash - 0.3 * moment.wobble('caught', 0.6, 3);
    mood.x += 0.6 * cheer;
    mood.y += 1.6 * dash;
    mood.z = outcome ? 0 : Math.min(1, (3 * hero.protection) / PROTECTION_TICKS);
    const charge = hero.cooldown > 0 ? 0 : 1 + 0.8 * moment.flash('dashReady', 0.5);
    figure.status.setX(charge).setY(Number(isStunned));
    figure.actor.draw(at, HEIGHT + cheer, HERO_RADIUS * (1 + 0.14 * gulp));
    this.drawSigns(moment);
    if (isStunned) this.drawStars(moment.time);
    this.drawStreak(moment, dash);
  }

  private drawSigns(moment: Moment): void {
    const { hero, power, fullPower, outcome } = moment.state;
    const { marks, glows, glints, pieceEffects } = this.layers;
    const { at } = this;
    const { mood } = this.figure.actor;
    const refusal = moment.flash('dashRefused', 0.5);
    marks.shadow(at, HERO_RADIUS);
    glows.pool(at, 3.2, power > 0 ? CHARGE : COLOUR, power > 0 ? 0.3 : 0.7);
    pieceEffects.put(PIECES.HERO, at, HERO_RADIUS, COLOUR, 0.45);
    pieceEffects.beam(at, 1.3, COLOUR, 4 * moment.flash('start', 1.2));
    if (outcome) return;
    // The ring at its feet empties with its power, and otherwise fills as the dash comes back.
    const charge = 1 - hero.cooldown / ticks(moment.frame.tuning.dashCooldown);
    const radius = HERO_RADIUS + 0.15;
    marks.ring(at, radius, RINGS.thin, refusal > 0 ? REFUSAL : COLOUR, 0.25 + 4 * refusal);
    if (power > 0) marks.ring(at, radius + 0.15, RINGS.bold, POWER, 0.5, power / fullPower);
    else marks.ring(at, radius, RINGS.bold, CHARGE, charge < 1 ? 0.1 : 0.3, charge);
    if (mood.z > 0) glints.add(at, HEIGHT + 0.3, 1.65, GLINT.bubble, SHIELD, 0.8 * mood.z);
  }

  private drawStars(time: number): void {
    const { at, spot } = this;
    for (let star = 0; star < 4; star++) {
      spot.x = at.x + Math.cos(time * 5 + (star * TAU) / 4);
      spot.y = at.y + 0.7 * Math.sin(time * 5 + (star * TAU) / 4);
      this.layers.glints.add(spot, 2.6, 0.5, GLINT.star, POWER, 2);
    }
  }

  /** It is drawn back along the path, so it bends with it and goes through the edges. */
  private drawStreak(moment: Moment, dash: number): void {
    const { state } = moment;
    const { afterimages, spot } = this;
    const fling = state.outcome ? 0 : Math.min(1, state.hero.flung * TICK_SECONDS * 3);
    const strength = Math.max(Math.sqrt(dash), fling);
    const since = Math.min(moment.since('dash'), moment.since('bump'), moment.since('gate'));
    const length =
      STREAK.length * MathUtils.smoothstep(since / (DASH.ticks * TICK_SECONDS), -0.2, 1);
    for (let light = 1; strength > 0 && light <= STREAK.lights; light++) {
      const share = light / STREAK.lights;
      const colour = dash > 0 ? CHARGE : COLOUR;
      pathPoint(state, length * share, spot);
      this.layers.glints.add(spot, HEIGHT, 1.1 - 0.7 * share, GLINT.soft, colour, 0.4 * strength);
    }
    afterimages.pose.copy(this.figure.actor.pose);
    for (let image = 1; dash > 0 && image <= STREAK.afterimages; image++) {
      const share = image / (STREAK.afterimages + 0.5);
      afterimages.mood.set(0.7, 0, Math.sqrt(dash) * (1.3 - share), 0);
      afterimages.add(pathPoint(state, length * share, spot), HEIGHT, HERO_RADIUS);
    }
    afterimages.commit();
  }
}
