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
export interface Choice {
  mode: string;
  /** Null for a fresh seed each run. */
  seed: number | null;
  tuning: Tuning;
  beat: number | null;
  loadout: readonly string[];
}

function defaultChoice(game: Game, knobs: Knobs): Choice {
  return {
    mode: checkMode(game),
    seed: null,
    tuning: defaultTuning(knobs),
    beat: null,
    loadout: [],
  };
}

/** The page is empty for the hall. */
export function splitLink(hash: string): { page: string; options: URLSearchParams } {
  const [path = '', ...query] = hash.split('?');
  return { page: path.replace(/^#\/?|\/$/g, ''), options: new URLSearchParams(query.join('?')) };
}

/** The same link with these options set, or removed where they are null. */
export function withOptions(link: string, changes: Record<string, string | null>): string {
  const { page, options } = splitLink(link);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) options.delete(name);
    else options.set(name, value);
  }
  // Colons and commas need no escape here, and a tuning reads better without.
  const query = options.toString().replaceAll('%3A', ':').replaceAll('%2C', ',');
  return `#/${page}${query && `?${query}`}`;
}

/** Null for the default tuning. */
export function tuneOption(knobs: Knobs, tuning: Tuning): string | null {
  return (
    changesIn(knobs, tuning)
      .map((change) => change.join(':'))
      .join() || null
  );
}

/** The link that `readChoice` reads back as this choice. */
export function linkTo(
  game: Game,
  knobs: Knobs,
  { mode, seed, tuning, beat, loadout }: Choice,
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

export function readChoice(
  options: URLSearchParams,
  game: Game,
  knobs: Knobs,
): { choice: Choice; problems: string[] } {
  const choice = defaultChoice(game, knobs);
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
    choice.tuning[name] = clamped(rest.join(':'), strict, (value) => clamp(value, min, max));
  }

  function readGear(id: string): void {
    const loadout = equipped(game.career, choice.loadout, id);
    const ousted = choice.loadout.find((each) => !loadout.includes(each));
    if (ousted)
      throw new Error(`A loadout cannot have both "${ousted}" and "${id}". Using "${ousted}".`);
    choice.loadout = loadout;
  }

  for (const [name, text] of options) {
    attempt(() => {
      switch (check.checkChoice('link option', name, ['mode', 'seed', 'tune', 'beat', 'loadout'])) {
        case 'mode':
          choice.mode = checkMode(game, text);
          break;
        case 'seed':
          choice.seed = wholeNumber(name, text, MAX_SEED);
          break;
        case 'beat':
          choice.beat = wholeNumber(name, text, Number.MAX_SAFE_INTEGER);
          break;
        case 'loadout':
          for (const id of listed(text)) attempt(() => readGear(id));
          break;
        case 'tune':
          for (const pair of listed(text)) attempt(() => readKnob(pair));
      }
    });
  }
  return { choice, problems };
}
