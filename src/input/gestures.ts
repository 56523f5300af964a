// What a finger does to a game, from the moment that it lands until it lifts.
import type { TouchSurface } from '../games/contract/controls';
import { touchOf } from '../games/contract/game';
import type { TimedInput } from './timed-input';
import { clamp, type Point } from '../sim/math';
import type { PlayedGame } from './target';

/** In CSS pixels: a stick's full tilt, a plunger's full pull, and a slide across the whole field. */
const REACH = { stick: 44, pull: 84, slide: 300 };
/** A finger wanders this far without meaning to. */
const SLACK = 7;

/** Places are in the window, in CSS pixels with y down. */
export interface Finger {
  /** Its name as a source of input. */
  source: string;
  /** Where it landed, or where it has since dragged a floating stick. */
  anchor: Point;
  at: Point;
  /** For the picture of the controls: the action that it holds, whose it is, and the stick that it tilts. */
  action?: string;
  player?: number;
  stick?: Point;
  /** Where on the field its slide leads. Fingers that slide together share one. */
  goal?: Point;
  /** Whether it landed on the game's picture, and not beside it. */
  isOnPicture: boolean;
}

export interface Gesture {
  move?(time: number): void;
  /** Not called when the system takes the touch away. Its holds are let go either way. */
  lift?(time: number): void;
}

export interface Context {
  session: PlayedGame;
  input: TimedInput;
  finger: Finger;
  /** Those that were already down. */
  others: readonly Finger[];
  time: number;
  /** The picture's place in the window, and that of the pad beside it. */
  picture: DOMRect;
  pad: DOMRect;
}

function isOnRight({ finger, picture }: Context): boolean {
  return finger.at.x > picture.left + picture.width / 2;
}

export function holdButton({ input, finger, time }: Context, action: string, player = 0): Gesture {
  finger.action = action;
  finger.player = player;
  input.change(finger.source, action, true, time, player);
  return {};
}

/** Each half holds its action. While the game asks for `pull`, a drag down tilts the stick back. */
function halves(context: Context): Gesture {
  const { session, input, finger, picture } = context;
  const { presentation } = session.loaded;
  const canPull = presentation.hud?.(session.run.state, session.run.tuning).prompt;
  const flipper = isOnRight(context) ? 'right' : 'left';
  holdButton(context, flipper);
  if (!canPull) return {};
  // A finger that lands near the foot of the screen can still pull all the way.
  const reach = clamp(picture.bottom - finger.anchor.y - 3 * SLACK, REACH.pull / 3, REACH.pull);
  return {
    move(time) {
      const drag = finger.at.y - finger.anchor.y - SLACK;
      if (drag <= 0 && !finger.stick) return;
      input.change(finger.source, flipper, false, time);
      finger.action = undefined;
      // Once drawn it stays a little drawn, because letting it go is what launches.
      finger.stick = { x: 0, y: -clamp(drag / reach, 0.03, 1) };
      input.tilt(finger.source, finger.stick, time);
    },
  };
}

/** On the picture it points at the finger. The pad is the field in small, and hides nothing. */
function aim({ session, input, finger, time: landed, picture, pad }: Context): Gesture {
  const { view, rules } = session.loaded;
  const { left, bottom, width, height } = finger.isOnPicture ? picture : pad;
  function move(time: number): void {
    const share = { x: (finger.at.x - left) / width, y: (bottom - finger.at.y) / height };
    const inSmall = {
      x: share.x * rules.field.width,
      y: Math.min(0.9, share.y) * rules.field.height,
    };
    input.point(
      (finger.isOnPicture && view.fieldPoint?.(share)) || inSmall,
      time,
      rules.field.width,
    );
  }
  move(landed);
  return { move, lift: (time) => input.change(finger.source, 'fire', true, time) };
}

/** The right half is the second person's, unless each has an end of a field that is turned. */
function playerAt(context: Context): number {
  const { session, finger, picture } = context;
  const { twoPlayers } = session.mode;
  if (!twoPlayers?.hasEnds || !session.isTurned) return twoPlayers && isOnRight(context) ? 1 : 0;
  const { view, rules } = session.loaded;
  const { width, height } = rules.field;
  const middle = view.rig.fieldToPicture(view.field, { x: width / 2, y: height / 2 });
  return Number(finger.at.y < picture.bottom - middle.y * picture.height);
}

/** The stick is wherever the finger lands, and trails after one that goes past its rim. */
function stick(context: Context): Gesture {
  const { session, input, finger } = context;
  const player = (finger.player = playerAt(context));
  const { holds } = touchOf(session.loaded.game, session.mode);
  if (holds) holdButton(context, holds, player);
  finger.stick = { x: 0, y: 0 };
  return {
    move(time) {
      const { anchor, at } = finger;
      const [x, y] = [at.x - anchor.x, at.y - anchor.y];
      const span = Math.hypot(x, y);
      const scale = span <= SLACK ? 0 : Math.min(1, (span - SLACK) / (REACH.stick - SLACK)) / span;
      const trail = Math.max(0, 1 - REACH.stick / span);
      finger.anchor = { x: anchor.x + x * trail, y: anchor.y + y * trail };
      finger.stick = { x: x * scale, y: -y * scale };
      input.tilt(finger.source, finger.stick, time, player);
    },
  };
}

/** The player goes as far as the finger does, from wherever each was. */
function slide({ session, input, finger, others }: Context): Gesture {
  const { rules } = session.loaded;
  const { width } = rules.field;
  const { x = 0, y = 0 } =
    rules.bodies(session.run.state).find(({ kind }) => kind === 'player') ?? {};
  const goal = (finger.goal = others.find((other) => other.goal)?.goal ?? { x, y });
  let last = finger.at.x;
  return {
    move(time) {
      goal.x = clamp(goal.x + ((finger.at.x - last) * width) / REACH.slide, 0, width);
      last = finger.at.x;
      input.point(goal, time, width);
    },
  };
}

export const GESTURES: Readonly<Record<TouchSurface, (context: Context) => Gesture>> = {
  halves,
  aim,
  stick,
  slide,
};
