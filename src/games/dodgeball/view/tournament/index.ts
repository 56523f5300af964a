import { PlaneGeometry } from 'three';
import type { Work } from '../../../../platform/pacing';
import { CameraRig } from '../../../../render/camera/camera-rig';
import { GameView } from '../../../../render/game-view';
import { ORIGIN } from '../../../../render/modelling/outlines';
import { Moment } from '../../../../render/moment';
import type { Renderer } from '../../../../render/renderer';
import type { Frame } from '../../../../render/view';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { EventType, MatchEvent } from '../../rules/tournament/events';
import type { Knob } from '../../rules/tournament/knobs';
import type { Match } from '../../rules/tournament/plan';
import type { MatchState } from '../../rules/tournament/state';
import { matt } from '../palette';
import { VenueBuilder } from '../scene-builder';
import { MatchCameras } from './cameras';
import { Pieces } from './pieces';

type MatchBuilder = VenueBuilder<Moment<MatchState, EventType, Knob>>;

export class MatchView extends GameView<MatchState, MatchEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: 0, scale: 1 };
  readonly blended = ['athletes', 'balls'] as const;
  private readonly cameras = new MatchCameras();
  private readonly pieces: Pieces;

  static *build(renderer: Renderer, match: Match): Work<MatchView> {
    const builder: MatchBuilder = new VenueBuilder(renderer.quality);
    builder.lighting.pool(ORIGIN, { colour: '#fff0dc', radius: 70, strength: 1.1 });
    yield void builder.fixtures.add(new PlaneGeometry(FIELD.width, FIELD.height), matt('#b08858'));
    return new MatchView(renderer, builder, match);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: MatchBuilder,
    readonly match: Match,
  ) {
    super(renderer, builder, new CameraRig(3, 300));
    builder.finish();
    this.pieces = new Pieces(builder, match);
  }

  protected updateScene(frame: Frame<MatchState, Knob>): void {
    const { cameras, rig } = this;
    const { aspect } = this.renderer;
    const { time, titleShare, isTurned } = frame;
    const moment = new Moment(frame, this.eventTimes);
    cameras.update(aspect, rig.drift(time));
    this.builder.turn = rig.turnAt(frame);
    rig.frame(isTurned ? cameras.turned : cameras.play, cameras.title, titleShare, aspect, time);
    this.builder.update(moment);
    this.pieces.draw(moment);
  }

  react(event: MatchEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.athlete ?? 0);
    this.pieces.react(event, time, this.particles, this.rig);
  }

  override reset(): void {
    super.reset();
    this.pieces.reset();
  }
}
