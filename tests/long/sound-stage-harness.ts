// Bundled and run in a blank page: renders the sounds of Rush and of the tournament.
import { Speaker } from '../../src/audio/speaker';
import { chomp } from '../../src/games/chomp';
import { tuneOf } from '../../src/games/chomp/rush/music';
import { SOUNDING_EVENTS as RUSH_EVENTS } from '../../src/games/chomp/rush/sounds';
import { dodgeball } from '../../src/games/dodgeball';
import { CHARGE_TICKS } from '../../src/games/dodgeball/rules/tournament/person';
import { chargeHum } from '../../src/games/dodgeball/tournament/charge-hum';
import { SOUNDING_EVENTS as MATCH_EVENTS } from '../../src/games/dodgeball/tournament/sounds';
import { TUNES } from '../../src/games/dodgeball/tournament/tunes';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { TICK_SECONDS } from '../../src/sim/time';
import {
  loudness,
  measureEffect,
  measurePitches,
  measureTune,
  RATE,
  render,
  START,
} from './sound-analysis';

const FRAME_TICKS = 4;
/** In seconds: effects this near each other pile up, and so much is rendered on each side of them. */
const PILE_UP = { within: 0.15, margin: 1 };

async function startRun(game, mode, stage, bot) {
  const rules = await game.loadRules(stage);
  return new Run(rules, { seed: 1, mode, tuning: defaultTuning(rules.knobs) }, bot);
}

/** All that the speaker asks of the mixer in a whole run. */
function record(run, presentation) {
  const calls = [];
  const methods = ['playEffect', 'playMusic', 'steerHum'].map((method) => [
    method,
    (sound, time) => calls.push({ method, sound: structuredClone(sound), time }),
  ]);
  const context = { currentTime: 0 };
  const speaker = new Speaker({ context, mixer: Object.fromEntries(methods), isRunning: true });
  while (!run.isOver) {
    context.currentTime = run.seconds;
    presentation.soundtrack(speaker, run.state, run.tuning);
    for (let tick = 0; tick < FRAME_TICKS; tick++)
      run.tick((event) => speaker.play(presentation.sound(event)));
  }
  return calls;
}

/** The time at which the gains of the voices that start together add up to most. */
function busiestMoment(calls) {
  const starts = calls
    .filter(({ method }) => method === 'playEffect')
    .flatMap(({ sound: { voices, level }, time }) =>
      voices.map(({ gain, delay = 0 }) => ({ at: time + delay, gain: gain * level })),
    )
    .toSorted((a, b) => a.at - b.at);
  let [busiest, first, sum] = [{ sum: 0 }, 0, 0];
  for (const { at, gain } of starts) {
    sum += gain;
    while (starts[first].at < at - PILE_UP.within) sum -= starts[first++].gain;
    if (sum > busiest.sum) busiest = { at, sum };
  }
  return busiest.at;
}

async function soundsOf(game, mode, types, usual, tuneNamed) {
  const { sound } = await game.loadPresentation(game.stages.defaultId);
  const cue = (type, more) => sound({ type, x: 0, y: 0, strength: 0.5, ...usual, ...more });
  const effect = (type, more) => measureEffect(type, cue(type, more));

  async function together(type, fields) {
    const { peak } = await render(2, (mixer) => {
      for (const more of fields) mixer.playEffect(cue(type, more), START);
    });
    return peak;
  }

  /** The peak of the bots' busiest moments on a stage, with the music. */
  async function pileUp(stage) {
    const peaks = [];
    for (const bot of ['casual', 'expert']) {
      const calls = record(
        await startRun(game, mode, stage, bot),
        await game.loadPresentation(stage),
      );
      const from = busiestMoment(calls) - PILE_UP.margin;
      const { peak } = await render(2 * PILE_UP.margin, (mixer) => {
        for (const { method, sound: played, time } of calls)
          if (time >= from && time < from + 2 * PILE_UP.margin)
            mixer[method](played, START + time - from);
      });
      peaks.push(peak);
    }
    return Math.max(...peaks);
  }

  return {
    effect,
    effects: () => Promise.all(types.map((type) => effect(type))),
    pitches: (type, more, times) => measurePitches(cue(type, more), times),
    tune: (name, tension) => measureTune(tuneNamed(name), tension),
    together,
    pileUp,
  };
}

/** How loud the second half of a charge's time is, if the throw is held for `share` of it. Even a tap winds up for a quarter. */
async function charge(share) {
  const run = await startRun(dodgeball, 'tournament', dodgeball.stages.defaultId);
  const seconds = CHARGE_TICKS * TICK_SECONDS;
  const { samples } = await render(seconds, (mixer) => {
    while (run.ticks < CHARGE_TICKS) {
      run.input.held.throw = run.ticks < share * CHARGE_TICKS;
      run.tick();
      const hum = run.ticks % FRAME_TICKS === 0 && chargeHum(run.state);
      if (hum) mixer.steerHum(hum, START + run.seconds);
    }
  });
  return loudness(samples.subarray((seconds / 2) * RATE));
}

window.loadSounds = async () => {
  const ofPlayer = { athlete: 0, ball: 'plain' };
  const tournament = await soundsOf(
    dodgeball,
    'tournament',
    MATCH_EVENTS,
    ofPlayer,
    (venue) => TUNES[venue],
  );
  window.sound = {
    rush: await soundsOf(chomp, 'rush', RUSH_EVENTS, { index: 1 }, tuneOf),
    tournament: { ...tournament, charge },
  };
};
