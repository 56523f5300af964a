// Reads and writes `#/pinball?mode=three-ball&seed=7&tune=gravity:2.5&beat=1200`. A bad part is reported by
// name, and the rest of the link still counts.
import { equipped } from '../games/contract/stats';
import { checkMode } from '../games/catalogue';
import type { Game } from '../games/contract/game';
import * as check from '../sim/checks';
import { changesIn, defaultTuning, type Knobs, type Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import { MAX_SEED } from '../sim/random';

/** How the next run is to be played. */
export interface RunOptions {
  mode: string;
  /** Null for a fresh seed each run. */
  seed: number | null;
  tuning: Tuning;
  beat: number | null;
  loadout: readonly string[];
}

function defaultRunOptions(game: Game, knobs: Knobs): RunOptions {
  return {
    mode: checkMode(game),
    seed: null,
    tuning: defaultTuning(knobs),
    beat: null,
    loadout: [],
  };
}

/** The page is empty for the hall. */
export function splitLink(hash: string): { page: string; query: URLSearchParams } {
  const [path = '', ...rest] = hash.split('?');
  return { page: path.replace(/^#\/?|\/$/g, ''), query: new URLSearchParams(rest.join('?')) };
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

/** The link that `readRunOptions` reads back as this choice. */
export function linkTo(
  game: Game,
  knobs: Knobs,
  { mode, seed, tuning, beat, loadout }: RunOptions,
): string {
  return withOptions(`#/${game.id}`, {
    mode,
    seed: seed?.toString() ?? null,
    tune: tuneOption(knobs, tuning),
    loadout: loadout.join() || null,
    beat: beat?.toString() ?? null,
  });
}

function listed(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function readRunOptions(
  query: URLSearchParams,
  game: Game,
  knobs: Knobs,
): { options: RunOptions; problems: string[] } {
  const options = defaultRunOptions(game, knobs);
  const problems: string[] = [];

  function attempt(read: () => void): void {
    try {
      read();
    } catch (error) {
      problems.push(check.messageOf(error));
    }
  }

  /** A number that fails `strict` is brought into range. Anything else is refused. */
  function clamped(
    text: string,
    strict: (value: unknown) => number,
    fit: (value: number) => number,
  ): number {
    const value = check.numberOrText(text);
    try {
      return strict(value);
    } catch (error) {
      if (typeof value !== 'number') throw error;
      problems.push(`${check.messageOf(error)} Using ${fit(value)}.`);
      return fit(value);
    }
  }

  function wholeNumber(name: string, text: string, max: number): number {
    const strict = (value: unknown): number => check.checkInteger(name, value, 0, max);
    return clamped(text, strict, (value) => clamp(Math.round(value), 0, max));
  }

  function readKnob(pair: string): void {
    const [name = '', ...rest] = pair.split(':').map((word) => word.trim());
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
      switch (check.checkChoice('link option', name, ['mode', 'seed', 'tune', 'beat', 'loadout'])) {
        case 'mode':
          options.mode = checkMode(game, text);
          break;
        case 'seed':
          options.seed = wholeNumber(name, text, MAX_SEED);
          break;
        case 'beat':
          options.beat = wholeNumber(name, text, Number.MAX_SAFE_INTEGER);
          break;
        case 'loadout':
          for (const id of listed(text)) attempt(() => readGear(id));
          break;
        case 'tune':
          for (const pair of listed(text)) attempt(() => readKnob(pair));
      }
    });
  }
  return { options, problems };
}
