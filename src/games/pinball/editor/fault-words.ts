// The check's faults and the reader's errors in the editor's own words, where they speak of a file's fields.
import type { Point } from '../../../sim/math';
import type { Fault } from '../rules/check/fault';
import type { BotCheck } from './bots';
import { partLabels } from './model/palette';
import { valueAt, type Draft } from './model/source';
import { labelOf } from './panels/labels';

export interface Pin extends Point {
  kind: Fault['kind'];
  title: string;
  text: string;
  /** Whether it was found before the last edit. */
  isStale: boolean;
}

/** More would hide the table. */
export const MOST_PINS = 20;
/** In pixels. A pin stands above and to the right of its place. */
export const PIN_SIZE = 26;

const TITLES: Record<Fault['kind'], string> = {
  trap: 'The ball gets stuck',
  gap: 'A gap is too tight',
  escape: 'The ball gets out',
  plunge: 'The ball cannot start',
  flipper: 'No flipper',
  unreachable: 'Out of reach',
  endless: 'The game never ends',
  rule: 'A rule is broken',
};

/** Such as `rules.missions.list[0].shots`. */
function describeField({ file }: Draft, path: string): string {
  const keys = path.split(/[.[\]]+/).filter(Boolean);
  const owner = valueAt(file, [...keys.slice(0, -1), 'name']);
  return `“${labelOf(keys)}” in ${typeof owner === 'string' ? owner : labelOf(keys.slice(0, 2))}`;
}

export function plainWords(
  draft: Draft,
  message: string,
  labels = partLabels(draft.source),
): string {
  return message
    .replace(/^rules(?:\.[\w-]+|\[\d+\])+/, (path) => describeField(draft, path))
    .replace(
      /the [\w-]+ (?:at parts\[(\d+)\]|"([\w-]+)")/g,
      (whole, index?: string, id?: string) =>
        labels[
          index ? Number(index) : draft.source.parts.findIndex((part) => part.id === id)
        ]?.replace(/: (.*)/s, ' ($1)') ?? whole,
    )
    .replace('and no part or rule has that id', 'which is gone. Choose another');
}

/** The reader's error begins by naming the part or rule, which here is the one in hand. */
export function plainRefusal(message: string): string {
  return message
    .replace(/^(?:parts\[|rules\b|tuning\b|The table).*?: (?=")/s, '')
    .replace(/which \S+ has too/, 'which another part or rule has too')
    .replace(/^It has/, 'The table would have');
}

export function pinsOf({ layout, play }: BotCheck, present: Draft): Pin[] {
  return [layout.value, play.value].flatMap((found) => {
    if (!found) return [];
    const { draft, faults } = found;
    const labels = partLabels(draft.source);
    return faults.map(({ message, ...fault }) => ({
      ...fault,
      title: TITLES[fault.kind],
      text: plainWords(draft, message, labels),
      isStale: draft !== present,
    }));
  });
}
