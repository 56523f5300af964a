// Everything that moves on the court of a match.
import type { Camera } from 'three';
import type { CameraRig } from '../../../../../render/camera/camera-rig';
import type { Particles } from '../../../../../render/effects/particles';
import { itemAt } from '../../../../../sim/data';
import type { MatchEvent } from '../../../rules/tournament/events';
import { targetOf } from '../../../rules/tournament/person';
import { isVersus, type Match } from '../../../rules/tournament/plan';
import { ballOf, type Athlete } from '../../../rules/tournament/state';
import { Decals } from '../../decals';
import type { SceneBuilder } from '../../scene-builder';
import { Actor } from './actor';
import { drawAthleteMarks, drawTarget } from './athlete-marks';
import { drawConfetti } from './confetti';
import { showEffect } from './effects';
import { MatchBalls } from './match-balls';
import { sinceEnd, type MatchMoment, type Pens } from './pens';
import { Ribbons } from './ribbons';
import { Scatters } from './scatters';
import { Sprites } from './sprites';
import { drawAimingArc, drawWarning } from './throw-paths';

export class Pieces {
  private readonly pens: Pens;
  private readonly actors: Actor[];
  private readonly balls: MatchBalls;
  private readonly scatters = new Scatters();

  constructor(
    builder: SceneBuilder,
    private readonly match: Match,
  ) {
    this.pens = {
      floor: new Decals(builder),
      ribbons: new Ribbons(builder),
      air: new Sprites(builder, false),
      top: new Sprites(builder, true),
    };
    const length = 1 + Math.max(1, match.rivals.length);
    this.actors = Array.from({ length }, (_, id) => new Actor(builder, match, id));
    this.balls = new MatchBalls(builder, this.pens, this.actors);
  }

  /** The moment's events must be noted with their athlete's id as the index. */
  draw(moment: MatchMoment, camera: Camera): void {
    const { pens, actors } = this;
    const { athletes, outcome } = moment.state;
    for (const actor of actors) actor.draw(moment, camera);
    if (!outcome) for (const athlete of athletes) this.drawAim(athlete, moment);
    for (const actor of actors) drawAthleteMarks(pens, actor, itemAt(athletes, actor.id), moment);
    this.balls.draw(moment);
    this.scatters.draw(pens, moment.time);
    if (outcome === 'won' || (outcome && isVersus(this.match)))
      drawConfetti(pens, outcome === 'won' ? 0 : 1, sinceEnd(moment));
    pens.floor.commit();
    pens.ribbons.commit();
    pens.air.commit();
    pens.top.commit();
  }

  react(event: MatchEvent, time: number, particles: Particles, rig: CameraRig): void {
    showEffect(event, time, this.scatters, particles, rig);
  }

  reset(): void {
    this.scatters.reset();
    for (const { figure } of this.actors) figure.reset();
  }

  private drawAim(athlete: Athlete, { state, frame, time }: MatchMoment): void {
    const { aim, mind } = athlete;
    const held = ballOf(state, athlete);
    if (!held) return;
    if (aim) (mind ? drawWarning : drawAimingArc)(this.pens, athlete, aim, held, frame.tuning);
    // Between two people there is no choice of target.
    const target = mind || isVersus(this.match) ? null : targetOf(state, athlete);
    if (target) drawTarget(this.pens, itemAt(this.actors, target.id), target, athlete, time);
  }
}
