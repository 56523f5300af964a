// Reads and writes `#/pinball?mode=three-ball&seed=7&tune=gravity:2.5&beat=1200`. A bad part is reported by
// name, and the rest of the link still counts.
import { equipped } from '../games/contract/stats';
import { checkMode, checkPlayers, checkStage } from '../games/catalogue';
import type { Game } from '../games/contract/game';
import { formatScore } from '../platform/format';
import type { Tallied } from '../save/scores';
import * as check from '../sim/checks';
import { changesIn, defaultTuning, type Knobs, type Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import { MAX_SEED } from '../sim/random';
import type { Selection } from './records';

/** A result to beat. A duel's has the other side's score, and the time that breaks a tie. */
export interface Target extends Tallied {
  seconds?: number;
}

/** How the next run is to be played. */
export interface RunOptions extends Selection {
  /** Null for a fresh seed each run. */
  seed: number | null;
  tuning: Tuning;
  beat: Target | null;
  loadout: readonly string[];
  /** As a `Setup` has it. */
  players?: number;
  /** What a link calls its tuning. */
  preset?: string;
}

const OPTIONS = [
  'mode',
  'stage',
  'custom',
  'seed',
  'tune',
  'beat',
  'against',
  'time',
  'loadout',
  'preset',
  'players',
] as const;
/** What a sentence leaves stuck to a link: brackets, quotes, stops, spaces and emphasis. */
const TRAILING_PUNCTUATION = /[\p{P}\p{Z}\s>`]/u;
const ESCAPED_AMPERSAND = /&(?:amp(?:;|%3B)|#0*38;)+/gi;
/** Sites add these to the links that pass through them. */
const TRACKING_OPTION = /^(?:utm_\w+|fbclid|gclid)$/;
const GROUPED_DIGITS = /^[1-9]\d{0,2}(?:[.,'\s]\d{3})+$/;
const BRACKETED = /^\[(.*)\][\p{P}\s]*$/u;
/** In code points, of which one emoji may have several. */
const LONGEST_NAME = 60;
/** More faults than this are told in one message. */
const MOST_PROBLEMS = 3;

function defaultRunOptions(mode: string, knobs: Knobs): RunOptions {
  return {
    mode,
    stage: null,
    seed: null,
    tuning: defaultTuning(knobs),
    beat: null,
    loadout: [],
  };
}

/** A text that opens a bracket keeps its end, so that a message can quote it whole. */
function withoutPunctuation(text: string): string {
  if (/[([{<]/.test(text)) return text;
  const end = text.split('').findLastIndex((letter) => !TRAILING_PUNCTUATION.test(letter));
  return text.slice(0, end + 1);
}

/** The page is empty for the hall. A link reads the same after a trip through a mail or a chat. */
export function splitLink(hash: string): { page: string; query: URLSearchParams } {
  const [path = '', ...rest] = hash.replace(ESCAPED_AMPERSAND, '&').split('?');
  // This undoes the path's escapes, and never throws on a broken one.
  const page =
    new URLSearchParams(path.replaceAll('&', '%26').replace(/^#?\/?/, '=')).get('') ?? '';
  const options = [...new URLSearchParams(rest.join('&'))]
    .map(([name, value]) => [withoutPunctuation(name).toLowerCase(), withoutPunctuation(value)])
    .filter(([name]) => name && !TRACKING_OPTION.test(name));
  return { page: withoutPunctuation(page).toLowerCase(), query: new URLSearchParams(options) };
}

/** The same link with these options set, or removed where they are null. */
export function withOptions(link: string, changes: Record<string, string | null>): string {
  const { page, query } = splitLink(link);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }
  // Colons and commas need no escape here, and a tuning reads better without.
  const text = query.toString().replaceAll('%3A', ':').replaceAll('%2C', ',');
  return `#/${page}${text && `?${text}`}`;
}

/** Null for the default tuning. */
export function tuneOption(knobs: Knobs, tuning: Tuning): string | null {
  return (
    changesIn(knobs, tuning)
      .map((change) => change.join(':'))
      .join() || null
  );
}

/** Brackets keep a name's own last mark from being taken for a sentence's. */
export function presetOption(name: string | undefined): string | null {
  return name?.replace(/^.*[\p{P}>`]$/u, '[$&]') ?? null;
}

export function beatOptions(beat: Target | null): Record<string, string | null> {
  return {
    beat: beat?.score.toString() ?? null,
    against: beat?.against?.toString() ?? null,
    time: beat?.seconds?.toString() ?? null,
  };
}

/** The link that `readRunOptions` reads back as this choice. */
export function linkTo(
  game: Game,
  knobs: Knobs,
  { mode, stage, own, seed, tuning, beat, loadout, players }: RunOptions,
): string {
  return withOptions(`#/${game.id}`, {
    mode,
    // It is the default for good, so its links stay as they were before there were others.
    stage: stage === game.stages?.original ? null : stage,
    seed: seed?.toString() ?? null,
    tune: tuneOption(knobs, tuning),
    loadout: loadout.join() || null,
    players: players?.toString() ?? null,
    ...beatOptions(beat),
    custom: own?.link ?? null,
  });
}

/** A comma before a digit is a decimal comma, since no name begins with one. */
function listed(text: string): string[] {
  return text
    .split(/,(?!\d)/)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function summarised(problems: readonly string[]): string[] {
  if (problems.length <= MOST_PROBLEMS) return [...problems];
  const count = formatScore(problems.length);
  return [`This link has ${count} faults, and the rest of it counts. The first: ${problems[0]}`];
}

export function readRunOptions(
  query: URLSearchParams,
  game: Game,
  knobs: Knobs,
): { options: RunOptions; problems: string[] } {
  const stage = query.getAll('stage').at(-1)?.toLowerCase();
  const options = defaultRunOptions(checkMode(game, undefined, stage), knobs);
  const target: Partial<Target> = {};
  const problems = new Set<string>();

  function attempt(read: () => void): void {
    try {
      read();
    } catch (error) {
      problems.add(check.messageOf(error));
    }
  }

  /** A number that fails `strict` is brought into range. Anything else is refused. */
  function clamped(
    text: string,
    strict: (value: unknown) => number,
    fit: (value: number) => number,
  ): number {
    const number = check.numberOrText(text.replace(',', '.'));
    const value = typeof number === 'number' ? number : text;
    try {
      return strict(value);
    } catch (error) {
      if (typeof value !== 'number') throw error;
      problems.add(`${check.messageOf(error)} Using ${fit(value)}.`);
      return fit(value);
    }
  }

  function wholeNumber(name: string, text: string, max = Number.MAX_SAFE_INTEGER): number {
    const digits = GROUPED_DIGITS.test(text) ? text.replace(/\D/g, '') : text;
    const strict = (value: unknown): number => check.checkInteger(name, value, 0, max);
    return clamped(digits, strict, (value) => clamp(Math.round(value), 0, max));
  }

  function readKnob(pair: string): void {
    const [typed = '', ...rest] = pair.split(':').map((word) => word.trim());
    const name =
      Object.keys(knobs).find((knob) => knob.toLowerCase() === typed.toLowerCase()) ?? typed;
    const { min, max } = check.checkKnob(knobs, name);
    const strict = (value: unknown): number => check.checkKnobValue(knobs, name, value);
    options.tuning[name] = clamped(rest.join(':'), strict, (value) => clamp(value, min, max));
  }

  function readGear(id: string): void {
    const loadout = equipped(game.stats, options.loadout, id);
    const ousted = options.loadout.find((each) => !loadout.includes(each));
    if (ousted)
      throw new Error(`A loadout cannot have both "${ousted}" and "${id}". Using "${ousted}".`);
    options.loadout = loadout;
  }

  for (const [name, text] of query) {
    attempt(() => {
      switch (check.checkChoice('link option', name, OPTIONS)) {
        case 'mode':
          options.mode = checkMode(game, text.toLowerCase());
          break;
        case 'seed':
          options.seed = wholeNumber(name, text, MAX_SEED);
          break;
        case 'beat':
          target.score = wholeNumber(name, text);
          break;
        case 'against':
          target.against = wholeNumber(name, text);
          break;
        case 'time':
          target.seconds = check.checkNumber(name, check.numberOrText(text.replace(',', '.')), 0);
          break;
        case 'loadout':
          for (const id of listed(text.toLowerCase())) attempt(() => readGear(id));
          break;
        case 'players':
          options.players = checkPlayers(game, check.numberOrText(text));
          break;
        case 'preset':
          options.preset = [...text.replace(BRACKETED, '$1')].slice(0, LONGEST_NAME).join('');
          break;
        case 'tune':
          for (const pair of listed(text)) attempt(() => readKnob(pair));
      }
    });
  }
  // Last, because it depends on the mode.
  options.stage = checkStage(game, options.mode);
  attempt(() => (options.stage = checkStage(game, options.mode, stage)));
  if (target.score !== undefined) options.beat = { ...target, score: target.score };
  return { options, problems: summarised([...problems]) };
}

/** For a link that the arcade wrote itself. */
export function readLink(link: string, game: Game, knobs: Knobs): RunOptions {
  return readRunOptions(splitLink(link).query, game, knobs).options;
}
