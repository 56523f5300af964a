import { CATALOGUE } from '../../src/games/catalogue';
import { checkRecording } from '../../src/recordings/check';
import { RecordingPlayer } from '../../src/recordings/player';
import { recordingOf } from '../../src/recordings/recording';
import { loadRulesFor } from '../../src/recordings/rules';
import { History } from '../../src/sim/history';
import { defaultTuning } from '../../src/sim/knobs';
import { between, pick, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import { Tape } from '../../src/sim/tape';
import { ticks } from '../../src/sim/time';
import { PLAYABLES } from '../contract/playables';

/** `meddle` is called before each tick. */
export function record(played, { seconds, skill = 'expert', setup = {}, meddle = () => {} }) {
  const { rules, modes } = played;
  const usual = { seed: 9, mode: modes[0], tuning: defaultTuning(rules.knobs) };
  const run = new Run(rules, { ...usual, ...setup }, skill);
  const history = new History(run, new Tape(run));
  while (run.seconds < seconds && !run.isOver) {
    meddle(run);
    history.tick();
  }
  return recordingOf(played, history);
}

/** As a reader does: it is judged against the rules, and then played. */
export async function check(recording) {
  const { rules, whyNotReplayed } = await loadRulesFor(recording);
  if (!rules) throw new Error(whyNotReplayed);
  const work = checkRecording(new RecordingPlayer(rules, recording));
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The order of different tracks within a tick means nothing, and is not kept. */
export function inOneOrder(recording) {
  const key = (change) => [change.type, change.player, change.action, change.knob].join();
  const changes = recording.changes.toSorted(
    (first, second) => first.tick - second.tick || key(first).localeCompare(key(second)),
  );
  return { ...recording, changes };
}

/**
 * Key changes at random ticks, `perSecond` of them on average. Any key may come next, which is harder to pack than
 * a person's play. Most are taps of about a tenth of a second, and one in five is held for up to a second.
 */
export function busyKeys(actions, seconds, perSecond, seed = 1) {
  const random = seeded(seed);
  const end = ticks(seconds);
  const spans = Object.fromEntries(actions.map((action) => [action, []]));
  const changes = [];
  while (changes.length < seconds * perSecond) {
    const action = pick(random, actions);
    const tick = Math.floor(between(random, 0, end - 250));
    const isLong = between(random, 0, 5) < 1;
    const until = tick + ticks(isLong ? between(random, 0.2, 1) : between(random, 0.05, 0.2));
    if (spans[action].some(([from, to]) => tick <= to && until >= from)) continue;
    spans[action].push([tick, until]);
    changes.push({ tick, type: 'hold', player: 0, action, isDown: true });
    changes.push({ tick: until, type: 'hold', player: 0, action, isDown: false });
  }
  return changes.toSorted((first, second) => first.tick - second.tick);
}

/** On its default stage. */
export function playedIn(id) {
  return PLAYABLES.find(({ game }) => game.id === id);
}

/** Without the example game, which no recording can name. */
export const LISTED = PLAYABLES.filter(({ game }) => CATALOGUE.includes(game));
