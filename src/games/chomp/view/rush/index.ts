import { MathUtils, type Group } from 'three';
import type { Work } from '../../../../platform/pacing';
import { CameraRig } from '../../../../render/camera/camera-rig';
import { Backdrop } from '../../../../render/effects/backdrop';
import { Mirror } from '../../../../render/effects/mirror';
import { GameView } from '../../../../render/game-view';
import { Moment as AnyMoment } from '../../../../render/moment';
import type { Renderer } from '../../../../render/renderer';
import type { Frame } from '../../../../render/view';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import type { RushEvent } from '../../rules/rush/events';
import type { Knob } from '../../rules/rush/knobs';
import type { RushBoard } from '../../rules/rush/plan';
import { routesOf } from '../../rules/rush/routes';
import type { RushState } from '../../rules/rush/state';
import { buildFrame } from '../frame';
import { SceneBuilder } from '../scene-builder';
import { Cameras } from './cameras';
import { THEME_COLOURS } from './colours';
import { showEffect } from './effects';
import { Floor } from './floor';
import { Ghosts } from './ghosts';
import { Hero } from './hero';
import { Layers, type Builder, type Moment } from './layers';
import { Obstacles } from './obstacles';
import { PathMarks } from './path-marks';
import { Pellets } from './pellets';
import { Popups } from './popups';
import { Prizes } from './prizes';
import { Scoreboard } from './scoreboard';
import { buildSurroundings } from './surroundings';

/** How far characters lean back to face the camera, in radians. */
const LEAN = { usual: 0.6, turned: 0.9 };
/** In pixels. A board may have forty ghosts of 3,000 triangles, each 50 pixels wide. */
const EXTRA_MESH_ERROR = 0.5;

interface Parts {
  builder: Builder;
  layers: Layers;
  mirror: Mirror;
  floor: Floor;
  surroundings: Group;
  pieces: { draw(moment: Moment): void }[];
}

export class RushView extends GameView<RushState, RushEvent, Knob> {
  /** The lab draws at the height at which the pieces meet. */
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: 0.7, scale: 1 };
  readonly blended = ['hero', 'ghosts'] as const;
  private readonly cameras: Cameras;
  private readonly effects: Parameters<typeof showEffect>[2];

  static *build(renderer: Renderer, board: RushBoard): Work<RushView> {
    const builder: Builder = new SceneBuilder(renderer.quality, THEME_COLOURS[board.theme]);
    builder.detail.extraError = EXTRA_MESH_ERROR;
    const layers = new Layers(builder);
    const mirror = new Mirror();
    yield buildFrame(builder, layers.pieceEffects);
    yield builder.finish();
    const surroundings = buildSurroundings(builder, board.theme);
    yield;
    const floor = new Floor(builder, layers, board, mirror);
    const pieces: Parts['pieces'] = [
      new PathMarks(layers, board),
      new Pellets(builder, layers, routesOf(board)),
    ];
    for (const Piece of [Obstacles, Ghosts, Prizes, Hero, Scoreboard]) {
      yield;
      pieces.push(new Piece(builder, layers, board));
    }
    return new RushView(renderer, board, { builder, layers, mirror, floor, surroundings, pieces });
  }

  private constructor(
    renderer: Renderer,
    board: RushBoard,
    private readonly built: Parts,
  ) {
    const { builder, layers, mirror, floor } = built;
    super(renderer, builder, new CameraRig(8, 260), {
      backdrop: new Backdrop(builder.abyss, 30),
      mirror,
    });
    const { rig, particles } = this;
    this.cameras = new Cameras(rig, board);
    this.effects = {
      rig,
      particles,
      wave: floor.wave,
      popups: new Popups(layers.letters, builder.turned),
    };
  }

  protected updateScene(frame: Frame<RushState, Knob>): void {
    const { builder, layers, floor, surroundings, pieces } = this.built;
    const { cameras } = this;
    const moment = new AnyMoment(frame, this.eventTimes);
    const turn = (builder.turned.value = this.rig.turnAt(frame));
    builder.update(moment);
    floor.draw(moment);
    cameras.update(frame, this.renderer.aspect, floor, builder.elapsed);
    builder.abyss.quaternion.copy(cameras.tilt);
    surroundings.quaternion.copy(cameras.roll);
    // On a turned board the props would stand through the scoreboard.
    surroundings.position.z = -3 * turn;
    builder.lean.value = MathUtils.lerp(LEAN.usual + cameras.dip, LEAN.turned, turn);
    for (const piece of pieces) piece.draw(moment);
    this.effects.popups.draw(frame.time);
    layers.commit();
  }

  override prepare(): void {
    this.built.layers.glows.prepare(this.renderer);
    super.prepare();
  }

  react(event: RushEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.index);
    showEffect(event, time, this.effects);
  }

  override reset(): void {
    super.reset();
    this.effects.wave.reset();
    this.effects.popups.clear();
  }
}
