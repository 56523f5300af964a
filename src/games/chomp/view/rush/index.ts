import type { Work } from '../../../../platform/pacing';
import { CameraRig } from '../../../../render/camera/camera-rig';
import { GameView } from '../../../../render/game-view';
import type { Renderer } from '../../../../render/renderer';
import type { Frame } from '../../../../render/view';
import { HALF_HEIGHT, HALF_WIDTH, HERO_RADIUS } from '../../rules/board';
import type { RushEvent } from '../../rules/rush/events';
import type { Knob } from '../../rules/rush/knobs';
import type { RushBoard } from '../../rules/rush/plan';
import type { RushState } from '../../rules/rush/state';
import { Cameras } from '../cameras';
import { SceneBuilder } from '../scene-builder';

export class RushView extends GameView<RushState, RushEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: HERO_RADIUS, scale: 1 };
  readonly blended = ['hero', 'ghosts'] as const;
  private readonly cameras = new Cameras();

  static *build(renderer: Renderer, _board: RushBoard): Work<RushView> {
    yield;
    return new RushView(renderer, new SceneBuilder(renderer.quality), new CameraRig(8, 220));
  }

  protected updateScene({ titleShare, time }: Frame<RushState, Knob>): void {
    const { cameras, renderer } = this;
    cameras.update(renderer.aspect, time, 0);
    this.rig.frame(cameras.play, cameras.title, titleShare, renderer.aspect, time);
  }

  react(event: RushEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.index);
  }
}
