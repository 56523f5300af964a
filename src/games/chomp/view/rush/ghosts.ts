import { Color, MathUtils, Vector4 } from 'three';
import faceChunk from '../../../../../shaders/games/chomp/rush/face.glsl?raw';
import ghostShader from '../../../../../shaders/games/chomp/rush/ghost.frag?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/ghost.vert?raw';
import { itemAt } from '../../../../sim/data';
import { clamp, type Point } from '../../../../sim/math';
import { wrapX, wrapY } from '../../rules/board';
import { MOST_GHOSTS } from '../../rules/rush/path';
import { radiusOf, type Ghost } from '../../rules/rush/state';
import { Actor, blended } from '../actor';
import { GHOST_MODELS, GHOST_PARTS } from '../ghost-models';
import { crowdingAt } from './crowding';
import { FACES, lookOf, shownLength, type Look } from './ghost-looks';
import { drawSigns } from './ghost-signs';
import { hunterModel } from './hunter-model';
import type { Builder, Layers, Moment } from './layers';

/** By model. The last is the hunters'. */
const EYES = [
  { EYES: 2, SCOWL: '0.55' },
  { EYES: 1, SCOWL: '0.0' },
  { EYES: 2, SCOWL: '0.25' },
  { EYES: 3, SCOWL: '0.0' },
  { EYES: 2, SCOWL: '0.8', IS_HUNTER: true },
];
/** At this speed, in m/s, a ghost leans and trails its hem the most. */
const FULL_SPEED = 6;
const EASING_RATE = 12;

/** Each model is one draw, however long the train. */
export class Ghosts {
  private readonly actors: Actor[];
  /** See ghost.vert. */
  private readonly extras = { sway: new Vector4(), body: new Vector4() };
  /** Each one's way as the camera sees it, smoothed, by the last bits of its id. */
  private readonly ways = Array.from({ length: 128 }, () => ({ x: 0, y: 0 }));
  /** The same for its crowding, which jumps as it crosses an edge. */
  private readonly crowdings = new Float32Array(this.ways.length);
  private readonly at = { x: 0, y: 0 };
  private readonly seen = { x: 0, y: 0 };
  private readonly look: Look = {
    colour: new Color(),
    face: 0,
    solidity: 0,
    subdued: 0,
    arms: 0,
    height: 0,
    stretch: 1,
    roll: 0,
  };

  constructor(
    private readonly builder: Builder,
    private readonly layers: Layers,
  ) {
    const fragmentShader = faceChunk + ghostShader;
    const options = { inkShader: fragmentShader, count: MOST_GHOSTS, extras: this.extras };
    this.actors = [...GHOST_MODELS, hunterModel].map((model, index) => {
      const defines = { ...GHOST_PARTS, ...FACES, ...EYES[index] };
      return new Actor(builder, model(), { vertexShader, fragmentShader, defines }, options);
    });
  }

  draw(moment: Moment): void {
    const { ghosts } = moment.state;
    const length = shownLength(moment.state);
    for (let index = 0; index < ghosts.length; index++) {
      const ghost = itemAt(ghosts, index);
      const before = moment.frame.before.ghosts[index];
      const at = blended(moment, before?.id === ghost.id ? before : null, ghost, this.at);
      const look = lookOf(ghost, moment, length, this.crowdingOf(ghost, moment), this.look);
      drawSigns(this.layers, moment, ghost, at, look);
      if (look.solidity > 0) this.drawBody(moment, ghost, at, look);
    }
    for (const actor of this.actors) actor.commit();
  }

  private crowdingOf(ghost: Ghost, { state }: Moment): number {
    const { crowdings, builder } = this;
    const slot = ghost.id % crowdings.length;
    const now = crowdingAt(ghost, state);
    return (crowdings[slot] = MathUtils.damp(
      itemAt(crowdings, slot),
      now,
      EASING_RATE,
      builder.elapsed,
    ));
  }

  private wayOf({ id, vx, vy }: Ghost, isStill: boolean): Point {
    const { seen, builder } = this;
    const way = itemAt(this.ways, id % this.ways.length);
    seen.x = isStill ? 0 : clamp(vx / FULL_SPEED, -1, 1);
    seen.y = isStill ? 0 : clamp(vy / FULL_SPEED, -1, 1);
    builder.seen(seen, seen);
    way.x = MathUtils.damp(way.x, seen.x, EASING_RATE, builder.elapsed);
    way.y = MathUtils.damp(way.y, seen.y, EASING_RATE, builder.elapsed);
    return way;
  }

  private drawBody({ state, time }: Moment, ghost: Ghost, at: Point, look: Look): void {
    const { seen, extras } = this;
    const { colour } = look;
    const shapes = GHOST_MODELS.length;
    const actor = itemAt(this.actors, ghost.isHunter ? shapes : ghost.id % shapes);
    const way = this.wayOf(ghost, state.outcome !== null);
    seen.x = wrapX(state.hero.x - at.x);
    seen.y = wrapY(state.hero.y - at.y);
    const toHero = this.builder.seen(seen, seen);
    const range = Math.sqrt(toHero.x ** 2 + toHero.y ** 2) || 1;
    const ripple = (time * (ghost.phase === 'asleep' ? 2 : 8) + ghost.id) % (20 * Math.PI);
    actor.pose.set(0.42 * way.x, -0.08, look.roll - 0.16 * way.x, look.stretch);
    actor.mood.set(colour.r, colour.g, colour.b, look.face);
    extras.sway.set(-0.3 * way.x, -0.2 * way.y, toHero.x / range, (0.8 * toHero.y) / range);
    extras.body.set(look.solidity, look.arms, ripple, look.subdued);
    actor.add(at, look.height, radiusOf(ghost));
  }
}
