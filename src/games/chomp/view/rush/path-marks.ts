// What the hero's path leaves on the floor: the train's ribbon, and skate marks on ice.
import { Color } from 'three';
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { wrappedDistance, wrapX, wrapY } from '../../rules/board';
import { isOnIce } from '../../rules/rush/forces';
import { leadOf, pathPoint, TRAIN_SPACING } from '../../rules/rush/path';
import type { RushBoard } from '../../rules/rush/plan';
import type { RushState } from '../../rules/rush/state';
import { HERO_COLOUR } from '../palette';
import { powerShare } from '../scene-builder';
import { trainColour } from './colours';
import { frightenedCount, shownLength } from './ghost-looks';
import type { Layers, Moment } from './layers';

const HERO = new Color(HERO_COLOUR);
const SCRATCH = new Color('#d0f0ff');
/** The same for every hue, or green would outshine its ghosts. */
const RIBBON_LUMINANCE = 0.3;
/** Half the gap between the two marks, and how many of the path's points they last for. */
const SKATES = { gauge: 0.24, points: 90 };

export class PathMarks {
  private readonly middle = { x: 0, y: 0 };
  private readonly arm = { x: 0, y: 0 };
  private readonly end = { x: 0, y: 0 };
  private readonly colour = new Color();

  constructor(
    private readonly layers: Layers,
    private readonly board: RushBoard,
  ) {}

  draw(moment: Moment): void {
    const { state, time } = moment;
    // Under power the train leaves its path, and the ribbon goes as each ghost takes fright.
    if (state.power > 0)
      this.drawRibbon(state, 1, state.gap + frightenedCount(moment) * TRAIN_SPACING);
    else if (state.train > 0) this.drawRibbon(state, 1 - powerShare(moment), 0);
    if (this.board.ice.length > 0) this.drawSkateMarks(state);
    for (const patch of this.board.ice)
      this.layers.glints.sparkle(patch, 0.25, patch.radius, SCRATCH, time * 0.6);
  }

  /** Sets `middle` and `arm`. */
  private stretch(from: Point, to: Point): void {
    const { middle, arm } = this;
    arm.x = wrapX(to.x - from.x) / 2;
    arm.y = wrapY(to.y - from.y) / 2;
    middle.x = wrapX(from.x + arm.x);
    middle.y = wrapY(from.y + arm.y);
  }

  /** From `start` metres behind the hero to the tail. */
  private drawRibbon(state: RushState, strength: number, start: number): void {
    const { path, gap } = state;
    const { middle, arm, colour } = this;
    const count = shownLength(state);
    const length = gap + (count - 1) * TRAIN_SPACING;
    const step = wrappedDistance(itemAt(path, 0), itemAt(path, 1));
    for (let index = -1, behind = 0; behind < length && index < path.length - 1; index++) {
      const reach = index < 0 ? leadOf(state) : step;
      const to =
        behind + reach > length ? pathPoint(state, length, this.end) : itemAt(path, index + 1);
      this.stretch(index < 0 ? state.hero : itemAt(path, index), to);
      trainColour((behind - gap) / TRAIN_SPACING, count, colour).lerp(
        HERO,
        Math.max(0, 1 - behind / gap) || 0,
      );
      const luminance = 0.21 * colour.r + 0.72 * colour.g + 0.07 * colour.b;
      if (behind >= start)
        this.layers.glows.path(middle, arm, colour, (RIBBON_LUMINANCE / luminance) * strength);
      behind += reach;
    }
  }

  private drawSkateMarks({ path }: RushState): void {
    const { middle, arm, end } = this;
    const count = Math.min(SKATES.points, path.length - 1);
    for (let index = 0; index < count; index++) {
      this.stretch(itemAt(path, index), itemAt(path, index + 1));
      if (!isOnIce(this.board, middle)) continue;
      const scale = SKATES.gauge / (Math.sqrt(arm.x ** 2 + arm.y ** 2) || 1);
      for (let side = -1; side <= 1; side += 2) {
        end.x = middle.x - arm.y * scale * side;
        end.y = middle.y + arm.x * scale * side;
        this.layers.marks.line(end, arm, 0.025, SCRATCH, 0.2 * (1 - index / count));
      }
    }
  }
}
