// Reads `#/showcase?games=pinball,chomp&seconds=30&captions=off&kiosk`. A bad part is reported by
// name, and the rest of the link still counts.
import { CATALOGUE, checkGame } from '../games/catalogue';
import type { Game } from '../games/contract/game';
import { kioskLink, setKiosk } from '../platform/kiosk';
import { splitLink, summarised } from '../session/links';
import { checkChoice, checkNumber, messageOf, numberOrText } from '../sim/checks';
import { clamp } from '../sim/math';

export interface ShowcaseOptions {
  games: readonly Game[];
  /** For each scene. */
  seconds: number;
  hasCaptions: boolean;
  /** Undefined leaves the tab as it is. */
  isKiosk?: boolean;
}

export const USUAL_SECONDS = 20;
const [LEAST_SECONDS, MOST_SECONDS] = [5, 120];
const OPTIONS = ['games', 'seconds', 'captions', 'kiosk'] as const;

/** An option's bare name turns it on. */
function isOn(name: string, text: string): boolean {
  return checkChoice(`${name} value`, text || 'on', ['on', 'off']) === 'on';
}

export function readShowcaseLink(link: string): { options: ShowcaseOptions; problems: string[] } {
  const options: ShowcaseOptions = { games: CATALOGUE, seconds: USUAL_SECONDS, hasCaptions: true };
  const games = new Set<Game>();
  const problems = new Set<string>();

  function attempt(read: () => unknown, remedy = ''): void {
    try {
      read();
    } catch (error) {
      problems.add(messageOf(error) + remedy);
    }
  }

  function readSeconds(text: string): void {
    const number = numberOrText(text.replace(',', '.'));
    const value = typeof number === 'number' ? number : text;
    if (typeof value === 'number') options.seconds = clamp(value, LEAST_SECONDS, MOST_SECONDS);
    const strict = (): number => checkNumber('seconds', value, LEAST_SECONDS, MOST_SECONDS);
    attempt(strict, ` Using ${options.seconds}.`);
  }

  for (const [name, typed] of splitLink(link).query) {
    const text = typed.trim().toLowerCase();
    attempt(() => {
      switch (checkChoice('link option', name.trim(), OPTIONS)) {
        case 'games':
          for (const id of text.match(/[^\s,]+/g) ?? ['']) attempt(() => games.add(checkGame(id)));
          break;
        case 'seconds':
          readSeconds(text);
          break;
        case 'captions':
          options.hasCaptions = isOn('captions', text);
          break;
        case 'kiosk':
          options.isKiosk = isOn('kiosk', text);
      }
    });
  }
  if (games.size > 0) options.games = [...games];
  return { options, problems: summarised([...problems]) };
}

/** Starts or ends the kiosk, as the link says. In a kiosk, the bare link stands for the kiosk's own. */
export function followShowcaseLink(
  asked: string,
): ReturnType<typeof readShowcaseLink> & { link: string } {
  const link = String(splitLink(asked).query) === '' ? (kioskLink() ?? asked) : asked;
  const { options, problems } = readShowcaseLink(link);
  if (options.isKiosk !== undefined) setKiosk(options.isKiosk ? link : null);
  return { link, options, problems };
}
