// Where the camera stands for a match: at the side for play, courtside for the title, close at the end.
import { MathUtils, Vector3 } from 'three';
import { createFraming, titleRegion, TURNED_REGION } from '../../../../render/camera/camera-rig';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { Athlete, MatchState } from '../../rules/tournament/state';
import { CloseUp } from '../cameras';
import { BOARD, TURNED_BOARD } from './scoreboard';

const EYE = { wide: new Vector3(0, -24, 16.5), tall: new Vector3(0, -21, 21) };
const NEAR_EDGE = -HALF_HEIGHT - 0.5;
const OVER_BOARD = new Vector3(0, BOARD.y, BOARD.z + BOARD.height / 2 + 0.35);
/**
 * A window that is narrower than 16:9 has height to spare, and its toolbar reaches the scoreboard. So this
 * share of the height is left free at the top.
 */
const TOOLBAR = { share: 0.09, aspect: 1.68, clearAspect: 16 / 9 };
const CLOSE_UP = { halfWidth: 7, halfHeight: 5.8, behind: 20, height: 11.5, shift: 0.36 };

/** The person who has won, for the close-up. A whole team leaping for joy would flicker in one. */
export function winnerOf({ athletes, outcome }: MatchState): Athlete | undefined {
  const winner = outcome ? athletes[Number(outcome === 'lost')] : undefined;
  return winner?.mind ? undefined : winner;
}

export class MatchCameras {
  readonly play = createFraming({
    target: new Vector3(0, 0, 3),
    subject: [
      ...[-1, 1].map((side) => new Vector3(side * (HALF_WIDTH + 0.4), NEAR_EDGE, 0)),
      OVER_BOARD,
    ],
  });
  /** From behind the player's end, so that the rivals' throws come down the picture. */
  readonly turned = createFraming({
    position: new Vector3(-24, 0, 28),
    region: TURNED_REGION,
    subject: [
      ...[-1, 1].map((side) => new Vector3(-HALF_WIDTH - 0.4, side * (HALF_HEIGHT + 0.2), 0)),
      new Vector3(TURNED_BOARD.x, 0, TURNED_BOARD.z + 1.6),
    ],
  });
  readonly title = createFraming({
    target: new Vector3(0, 1, 2.5),
    subject: [new Vector3(-7.5, 0, 0), new Vector3(7.5, NEAR_EDGE, 0), OVER_BOARD],
  });
  readonly closeUp = new CloseUp(CLOSE_UP);

  update(aspect: number, time: number): void {
    this.play.position.lerpVectors(EYE.tall, EYE.wide, MathUtils.smoothstep(aspect, 0.6, 1.5));
    const wideness = MathUtils.smoothstep(aspect, TOOLBAR.aspect, TOOLBAR.clearAspect);
    this.play.region.max.y = 1 - TOOLBAR.share * (1 - wideness);
    this.title.position.set(-6 + 3 * Math.sin(time * 0.2), -23, 14);
    this.title.region = titleRegion(aspect);
  }
}
