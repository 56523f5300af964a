// Finds a scene, one tick for each call of `next`. A scout plays ahead and leaves a fork of itself where the
// scene opens. The rules are deterministic, so the fork will do just the same on screen.
import type { TourScene } from '../games/contract/tour';
import type { Work } from '../platform/pacing';
import type { LoadedGame } from '../session/game-loader';
import { itemAt } from '../sim/data';
import { defaultTuning } from '../sim/knobs';
import type { GameEvent } from '../sim/rules';
import { Run } from '../sim/run';
import { ticks } from '../sim/time';

/** A run that is ready to be shown, and the ticks at which its best moments will come. */
export interface FoundScene {
  run: Run;
  highlights: number[];
  /** What its shots share. */
  seconds: number;
  hasClimax: boolean;
}

type Subject = Pick<LoadedGame, 'rules' | 'showcase'>;

/** A game that never lasts a whole scene gets a shorter one. */
const MOST_TRIES = 50;
/** Few runs stay at their best for longer, so a long scene is scouted only this far. */
const MOST_SCOUTED_SECONDS = 30;
const MOST_HIGHLIGHTS = 2;
const HIGHLIGHT_GAP = ticks(5);
const FIRST_HIGHLIGHT = ticks(1.5);
/** What a scene has left after its climax. Slow motion takes most of it. */
const AFTERMATH_SECONDS = 4;
const CLIMAX = { tries: 12, latest: ticks(300), forkEvery: ticks(0.5), lingers: ticks(0.4) };

function scoutOf({ rules, showcase }: Subject, scene: TourScene, seed: number): Run {
  const mode = scene.mode ?? showcase.mode;
  return new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) }, 'expert');
}

/** It opens in the thick of the action, which must last. */
function* findAction(
  subject: Subject,
  scene: TourScene,
  seconds: number,
  firstSeed: number,
): Work<FoundScene> {
  const { shortcut, isReady } = subject.showcase;
  const types = scene.highlights ?? subject.showcase.highlights;
  for (let tries = 1; ; tries++) {
    const scout = scoutOf(subject, scene, firstSeed + tries - 1);
    // A stage that has just been assembled is played from its start.
    const part = scene.assembly ? undefined : shortcut;
    part?.skipTo(scout.state);
    while (!scene.assembly && !scout.isOver && !isReady(scout.state)) yield void scout.tick();

    const run = scout.fork();
    const highlights: number[] = [];
    let earliest = run.ticks + FIRST_HIGHLIGHT;
    const note = ({ type }: GameEvent): void => {
      if (!types.includes(type) || scout.ticks < earliest) return;
      highlights.push(scout.ticks);
      earliest = scout.ticks + HIGHLIGHT_GAP;
    };
    const isUsable = (): boolean => !scout.isOver && !part?.hasPassed(scout.state);
    const end = run.ticks + ticks(Math.min(seconds, MOST_SCOUTED_SECONDS));
    while (isUsable() && scout.ticks < end) yield void scout.tick(note);
    if (isUsable() || tries === MOST_TRIES)
      return { run, highlights: highlights.slice(0, MOST_HIGHLIGHTS), seconds, hasClimax: false };
  }
}

/** It opens so long before its climax that the scene ends soon after that. */
function* findClimax(
  subject: Subject,
  scene: TourScene,
  seconds: number,
  firstSeed: number,
): Work<FoundScene | null> {
  const lead = ticks(Math.min(seconds, MOST_SCOUTED_SECONDS) - AFTERMATH_SECONDS);
  for (let tries = 0; tries < CLIMAX.tries; tries++) {
    const scout = scoutOf(subject, scene, firstSeed + tries);
    const forks: Run[] = [];
    const highlights: number[] = [];
    const note = (event: GameEvent): void => {
      if (scene.isClimax?.(event, scout)) highlights.push(scout.ticks);
    };
    while (highlights.length === 0 && !scout.isOver && scout.ticks < CLIMAX.latest) {
      if (scout.ticks % CLIMAX.forkEvery === 0) forks.push(scout.fork());
      if (forks.length > 1 && itemAt(forks, 0).ticks < scout.ticks - lead) forks.shift();
      yield void scout.tick(note);
    }
    if (highlights.length === 0) continue;
    const run = itemAt(forks, 0);
    highlights.push(scout.ticks + CLIMAX.lingers);
    return {
      run,
      highlights,
      seconds: scout.seconds - run.seconds + AFTERMATH_SECONDS,
      hasClimax: true,
    };
  }
  return null;
}

/** It tries the seeds from `firstSeed` on. */
export function* findScene(
  subject: Subject,
  scene: TourScene,
  seconds: number,
  firstSeed: number,
): Work<FoundScene> {
  const found = scene.isClimax && (yield* findClimax(subject, scene, seconds, firstSeed));
  return found ?? (yield* findAction(subject, scene, seconds, firstSeed));
}
