import { isTurnedAt } from '../games/contract/controls';
import { clamp } from '../sim/math';
import type { LoadedGame } from './game-loader';

/** How long the camera takes between the title's picture and the player's. */
const FLIGHT_SECONDS = 0.9;
/** Fine art flickers as the camera flies, so the picture loses this share of its light at mid-flight. */
const FLIGHT_DIMMING = 0.6;
/** After a change to a paused run the picture's clock goes on for this long, for what eases into place. */
const EASING_SECONDS = 0.7;

/** What a session's picture does apart from the run: it flies from the title, turns upright, and eases in a pause. */
export class SessionPicture {
  /** As a view's `Frame` has it. */
  titleShare = 1;
  private wasTurned = false;
  private easingLeft = 0;

  constructor(
    private readonly loaded: LoadedGame,
    private readonly hasHadRun: () => boolean,
  ) {}

  /** Not before the first run, because the flight from the hall ends on the cabinet's own picture. */
  get isTurned(): boolean {
    const { game, renderer } = this.loaded;
    this.wasTurned = this.hasHadRun() && isTurnedAt(game.controls, renderer.aspect, this.wasTurned);
    return this.wasTurned;
  }

  letEase(): void {
    this.easingLeft = EASING_SECONDS;
  }

  /** `isHeld` is whether the run stands still, and with it the picture's clock. */
  advance(seconds: number, isOnTitle: boolean, isHeld: boolean): void {
    const flown = ((isOnTitle ? 1 : -1) * seconds) / FLIGHT_SECONDS;
    this.titleShare = clamp(this.titleShare + flown, 0, 1);
    if (isHeld) this.loaded.presenter.time += clamp(this.easingLeft, 0, seconds);
    this.easingLeft -= seconds;
  }

  draw(isExact: boolean): void {
    const { presenter, renderer, view } = this.loaded;
    presenter.update(this.titleShare, isExact, this.isTurned);
    const dip = view.rig.isMotionReduced ? 0 : 4 * this.titleShare * (1 - this.titleShare);
    renderer.draw(view, undefined, 1 - FLIGHT_DIMMING * dip);
  }
}
