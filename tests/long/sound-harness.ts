// Bundled and run in a blank page: renders the sounds of every game in the catalogue.
import { CATALOGUE } from '../../src/games/catalogue';
import { WORLD_TUNES } from '../../src/games/invaders/music';
import { BONUSES } from '../../src/games/invaders/rules/campaign/chain';
import { GUNS } from '../../src/games/invaders/rules/guns';
import { KINDS } from '../../src/games/invaders/rules/kinds';
import { pinball } from '../../src/games/pinball';
import { voicesOf } from '../../src/games/pinball/sounds';
import { ASTRO } from '../../src/games/pinball/themes/astro';
import { FOUNDRY } from '../../src/games/pinball/themes/foundry';
import { rollingOf } from '../../src/games/pinball/audio/rolling';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { SKILL_NAMES } from '../../src/sim/skills';
import {
  lengthOf,
  loudness,
  measureEffect,
  measurePassage,
  measurePitches,
  measureTune,
  RATE,
  render,
  START,
} from './sound-analysis';

const SOUND_MODULES = import.meta.glob('../../src/games/*/sounds.ts', { eager: true });

/**
 * Optional. With the fields of an ordinary event and those that make one loudest, each of a game's
 * `SOUNDING_EVENTS` is tried, however rare. Without them, the events are those that its bots meet.
 */
const EVENT_FIELDS = {
  chomp: { usual: { x: 0, y: 0, look: 1, strength: 0.5 }, hardest: { strength: 1 } },
  dodgeball: { usual: { x: 0, y: 0, strength: 0.5 }, hardest: { strength: 1 } },
  invaders: { usual: { x: 0, y: 9, index: 1, amount: 1, points: 0 } },
  pinball: { usual: { x: 0.285, y: 0.5, index: 0, speed: 1.5, points: 0 }, hardest: { speed: 8 } },
  spinner: {
    usual: { x: 0, y: 0, colour: 0, index: 0, strength: 0.5, bubbles: [{}, {}, {}] },
    hardest: { strength: 1, bubbles: Array.from({ length: 40 }) },
  },
};

function startRun(rules, mode, bot) {
  return new Run(rules, { seed: 1, mode: mode.id, tuning: defaultTuning(rules.knobs) }, bot);
}

/** By type, an event that makes a sound. */
function sampleEvents({ id, modes }, rules, presentation) {
  if (EVENT_FIELDS[id]) {
    const types =
      id === 'pinball'
        ? Object.keys(voicesOf(ASTRO.audio))
        : SOUND_MODULES[`../../src/games/${id}/sounds.ts`].SOUNDING_EVENTS;
    return new Map(types.map((type) => [type, { type, ...EVENT_FIELDS[id].usual }]));
  }
  const events = new Map();
  const keepLoudest = (event) => {
    const { voices, level } = presentation.sound(event);
    const kept = events.get(event.type);
    if (voices.length > 0 && (!kept || level > presentation.sound(kept).level))
      events.set(event.type, structuredClone(event));
  };
  for (const mode of modes)
    for (const bot of SKILL_NAMES) startRun(rules, mode, bot).playUntil(120, keepLoudest);
  return events;
}

/** Null for a game without music. */
function openingTune({ modes }, rules, presentation) {
  const { state, tuning } = startRun(rules, modes[0]);
  let opening = null;
  const speaker = { keepPlaying: (tune) => (opening = tune), keepHumming() {} };
  presentation.soundtrack?.(speaker, state, tuning);
  return opening;
}

async function soundsOf(game, stage) {
  const [rules, presentation] = await Promise.all([
    game.loadRules(stage),
    game.loadPresentation(stage),
  ]);
  const events = sampleEvents(game, rules, presentation);
  const types = [...events.keys()];
  // Boardwalk's organ is meant to be faint during play, so it is judged as it plays between games.
  const usualTune =
    stage === 'boardwalk' ? presentation.attractTune : openingTune(game, rules, presentation);
  const hardest = EVENT_FIELDS[game.id]?.hardest;
  const cue = (type, more) => presentation.sound({ ...events.get(type), ...more });

  const effect = (type, more, isMuted) => measureEffect(type, cue(type, more), isMuted);
  const pitches = (type, more, times) => measurePitches(cue(type, more), times);
  const music = (withEverything, tune = usualTune) =>
    withEverything
      ? measurePassage(tune, 1, { steps: 32, cues: types.map((type) => cue(type, hardest)) })
      : measurePassage(tune, 0, { steps: lengthOf(tune) + 16 });
  const effects = () => Promise.all(types.map((type) => effect(type)));
  const isListed = game.id in EVENT_FIELDS;
  return { isListed, hasMusic: usualTune !== null, effect, effects, pitches, music };
}

/** A ball that rolls for half a second, after which no frame steers the sound. */
async function rolling(ball) {
  const hum = rollingOf({ balls: [{ place: 'playfield', x: 0.285, vx: 0, vy: 0, ...ball }] });
  const { samples, left, right } = await render(1.5, (mixer) => {
    for (let frame = 0; frame < 30; frame++) mixer.steerHum(hum, START + frame / 60);
  });
  const during = loudness(samples.subarray(0.1 * RATE, 0.5 * RATE));
  return { during, after: loudness(samples.subarray(1.3 * RATE)), left, right };
}

window.loadSounds = async () => {
  const sounds = {};
  for (const game of CATALOGUE) sounds[game.id] = await soundsOf(game);
  for (const stage of ['boardwalk', 'foundry']) sounds[stage] = await soundsOf(pinball, stage);
  const tune = (theme, name) =>
    sounds.pinball.music(false, { ASTRO, FOUNDRY }[theme].audio.tunes[name]);
  Object.assign(sounds.pinball, { rolling, tune });
  const { invaders } = sounds;
  const variants = (type) =>
    Promise.all(
      { kill: KINDS, fire: GUNS, bonus: BONUSES }[type].map(async (name, index) => ({
        ...(await invaders.effect(type, { index })),
        type: name,
      })),
    );
  Object.assign(invaders, {
    variants,
    din: (world) => invaders.music(true, WORLD_TUNES[world]),
    tune: (world, tension) => measureTune(WORLD_TUNES[world], tension),
  });
  window.sound = sounds;
};
