import type { Work } from '../../../../platform/pacing';
import { CameraRig } from '../../../../render/camera/camera-rig';
import { Mirror } from '../../../../render/effects/mirror';
import { GameView } from '../../../../render/game-view';
import { Moment } from '../../../../render/moment';
import type { Renderer } from '../../../../render/renderer';
import type { Frame } from '../../../../render/view';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { MatchEvent } from '../../rules/tournament/events';
import type { Knob } from '../../rules/tournament/knobs';
import type { Match } from '../../rules/tournament/plan';
import type { MatchState } from '../../rules/tournament/state';
import { VenueBuilder } from '../scene-builder';
import type { MatchBuilder } from './builder';
import { MatchCameras, winnerOf } from './cameras';
import { buildEnclosure } from './enclosure';
import { buildGym } from './gym';
import { Pieces } from './pieces';
import { buildRooftop } from './rooftop';
import { buildScoreboard } from './scoreboard';
import { seatSpectators } from './spectators';
import { addSpotlights } from './spotlights';
import { buildStation } from './station';
import { championOf } from './teams';
import { WallHits } from './wall-hits';

/** Each returns the places of its spectators. */
const VENUE_BUILDS = { gym: buildGym, rooftop: buildRooftop, station: buildStation };
/**
 * The close-up is a cut, after the knockout's burst. A camera that flew in would sweep the confetti
 * across the picture, which flickers.
 */
const CUT_SECONDS = 0.85;

export class MatchView extends GameView<MatchState, MatchEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: 0, scale: 1 };
  readonly blended = ['athletes', 'balls'] as const;
  private readonly cameras = new MatchCameras();
  private readonly pieces: Pieces;
  private readonly wallHits: WallHits;

  static *build(renderer: Renderer, match: Match): Work<MatchView> {
    const builder: MatchBuilder = new VenueBuilder(renderer.quality);
    const mirror = new Mirror();
    const seats = yield* VENUE_BUILDS[match.venue](builder, match, mirror);
    yield seatSpectators(builder, match, seats);
    for (const build of [buildEnclosure, buildScoreboard]) yield build(builder, match);
    if (championOf(match)) addSpotlights(builder, match);
    return new MatchView(renderer, builder, match, mirror);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: MatchBuilder,
    match: Match,
    mirror: Mirror,
  ) {
    super(renderer, builder, new CameraRig(3, 400), { mirror });
    builder.finish();
    this.wallHits = new WallHits(builder, match.venue);
    this.pieces = new Pieces(builder, match);
  }

  protected updateScene(frame: Frame<MatchState, Knob>): void {
    const { cameras, rig } = this;
    const { aspect } = this.renderer;
    const { now, time, titleShare, isTurned } = frame;
    const moment = new Moment(frame, this.eventTimes);
    cameras.update(aspect, rig.drift(time));
    this.builder.turn = rig.turnAt(frame);
    const play = isTurned ? cameras.turned : cameras.play;
    const winner = winnerOf(now);
    if (winner && now.outcome && titleShare === 0 && !rig.isMotionReduced) {
      cameras.closeUp.aim(winner, isTurned ?? false);
      const share = Number(moment.since(now.outcome) > CUT_SECONDS);
      rig.frame(play, cameras.closeUp.framing, share, aspect, time);
    } else rig.frame(play, cameras.title, titleShare, aspect, time);

    this.builder.update(moment);
    this.wallHits.draw(time);
    this.pieces.draw(moment, rig.camera);
  }

  react(event: MatchEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.athlete ?? 0);
    this.wallHits.react(event, time);
    this.pieces.react(event, time, this.particles, this.rig);
  }

  override reset(): void {
    super.reset();
    this.wallHits.reset();
    this.pieces.reset();
  }
}
