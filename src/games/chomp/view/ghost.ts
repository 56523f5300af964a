import { Color, MathUtils, Vector2 } from 'three';
import fragmentShader from '../../../../shaders/games/chomp/ghost.frag?raw';
import vertexShader from '../../../../shaders/games/chomp/ghost.vert?raw';
import { itemAt } from '../../../sim/data';
import { ORIGIN } from '../../../render/modelling/outlines';
import { GHOST_RADIUS, offset } from '../rules/board';
import { APPEARING_TICKS } from '../rules/respawn';
import { isOnBoard, type ChompState, type Ghost as GhostState } from '../rules/state';
import { Actor, blended } from './actor';
import { faceUniforms, GHOST_FACES } from './ghost-faces';
import { GHOST_MODELS, GHOST_PARTS } from './ghost-models';
import { FRIGHT, GHOST_COLOURS } from './palette';
import type { PieceEffects } from './piece-effects';
import { powerShare, type Moment, type SceneBuilder } from './scene-builder';

const HEIGHT = 1.3;
/** How far it turns from the camera to watch the hero, in radians. */
const WATCHING = 0.55;
const GULP_SECONDS = 0.3;
const PALE = new Color(FRIGHT);

/** A person's ghost shows when its burst is ready. */
function timerOf(ghost: GhostState, state: ChompState): number {
  if (state.outcome) return 0;
  if (ghost.phase === 'appearing') return ghost.phaseLeft / APPEARING_TICKS;
  return ghost.mind === 'person' && state.power === 0 ? state.burstCharge : 0;
}

/** The ghost of one look, whenever it is in the match. */
export class Ghost {
  private readonly actor: Actor;
  private readonly colour: Color;
  private readonly glow = new Color();
  private readonly uniforms = { drag: { value: new Vector2() }, solidity: { value: 1 } };

  constructor(
    private readonly builder: SceneBuilder,
    private readonly pieceEffects: PieceEffects,
    private readonly look: number,
  ) {
    this.colour = new Color(itemAt(GHOST_COLOURS, look));
    const uniforms = {
      ...this.uniforms,
      ...faceUniforms(itemAt(GHOST_FACES, look)),
      colour: { value: this.colour },
    };
    const material = { vertexShader, fragmentShader, uniforms, defines: GHOST_PARTS };
    this.actor = new Actor(builder, itemAt(GHOST_MODELS, look)(), material, {
      inkShader: fragmentShader,
    });
  }

  draw(moment: Moment): void {
    const { state, frame } = moment;
    const { look, pieceEffects, actor } = this;
    const ghost = state.ghosts.find((each) => each.look === look);
    if (!ghost) {
      actor.draw(ORIGIN, 0, 0);
      pieceEffects.put(look, ORIGIN, 0, this.colour, 0);
      return;
    }
    const at = blended(moment, frame.before.ghosts[state.ghosts.indexOf(ghost)], ghost);
    const fright = state.outcome === 'won' || state.power > 0 ? powerShare(moment) : 0;
    const arrival =
      ghost.phase === 'appearing' && !state.outcome ? 1 - ghost.phaseLeft / APPEARING_TICKS : 1;
    this.uniforms.solidity.value = ghost.phase === 'waking' && !state.outcome ? 0.6 : arrival;
    this.updatePose(moment, ghost, fright);

    const cheer =
      state.outcome === 'lost' ? Math.abs(Math.sin(moment.since('lost') * 6 + look)) : 0;
    const height = HEIGHT + 0.1 * Math.sin(moment.time * 3.5 + look * 2) + cheer;
    const size = isOnBoard(ghost) ? 1 : moment.flash('eaten', GULP_SECONDS, look);
    // An eaten ghost is sucked after the hero.
    const toHero = offset(at, state.hero);
    const drawnAt = { x: at.x + toHero.x * (1 - size), y: at.y + toHero.y * (1 - size) };
    actor.draw(drawnAt, height, GHOST_RADIUS * size * (1 + 0.15 * actor.mood.y));
    pieceEffects.put(
      look,
      at,
      GHOST_RADIUS,
      this.glow.lerpColors(this.colour, PALE, fright),
      size * (0.8 - 0.55 * actor.mood.x),
      timerOf(ghost, state),
    );
    pieceEffects.beam(at, 1, this.colour, 2.5 * (1 - arrival));
  }

  private updatePose(moment: Moment, ghost: GhostState, fright: number): void {
    const { state, time } = moment;
    const { phase } = ghost;
    const heading = this.builder.seen(ghost.heading);
    const toHero = this.builder.seen(offset(ghost, state.hero));
    const range = Math.hypot(toHero.x, toHero.y) || 1;
    const isFurious = !state.outcome && (phase === 'signalling' || phase === 'bursting');
    const fury = isFurious ? Math.min(1, moment.since('signal') * 8) : 0;
    const pace = state.outcome ? 0 : Math.min(ghost.speed / 7, 1.8);
    const shiver = (0.035 * fright + (phase === 'signalling' ? 0.1 : 0)) * Math.sin(time * 17);
    const stretch =
      1 + 0.3 * moment.wobble('power', 0.5, 4) - 0.2 * moment.wobble('signal', 0.5, 2, this.look);
    this.actor.pose.set(
      (WATCHING * toHero.x) / range,
      -0.12 * heading.y * pace,
      -0.28 * heading.x * pace + shiver,
      stretch,
    );
    this.actor.mood.set(
      MathUtils.smoothstep(fright, 0.1, 0.6),
      fury,
      (0.8 * toHero.x) / range,
      (0.7 * toHero.y) / range,
    );
    this.uniforms.drag.value.set(heading.x, heading.y).multiplyScalar(-0.32 * pace);
  }
}
