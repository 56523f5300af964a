// What each graph plots.
import { DEGREE, distance } from '../sim/math';
import { quantitiesOf, type Sample } from '../sim/measurement';
import { isJump } from './paths';

export const GRAPHS = {
  height: 'Height',
  across: 'Across',
  speed: 'Speed',
  energy: 'Energy',
  angle: 'Angle',
} as const;
export type GraphName = keyof typeof GRAPHS;

export interface Line {
  name: string;
  read(sample: Sample): number;
}

/** The last line is the main one, which has the marks. */
export function linesOf(name: GraphName, ground: number): Line[] {
  if (name === 'across') return [{ name: 'x', read: ({ body }) => body.x }];
  if (name === 'angle') return [{ name, read: ({ body }) => (body.angle ?? 0) / DEGREE }];
  const names = name === 'energy' ? (['kinetic', 'potential', 'total'] as const) : [name];
  return names.map((each) => ({
    name: each,
    read: (sample) => quantitiesOf(sample, ground)[each],
  }));
}

export function unitOf(name: GraphName, length: string): string {
  if (name === 'energy') return length === 'm' ? 'J/kg' : `${length}²/s²`;
  return name === 'angle' ? '°' : name === 'speed' ? `${length}/s` : length;
}

/** The unbroken stretches of a track, thinned. They keep to fixed ticks, so that a line does not shimmer. */
export function stretchesOf(samples: readonly Sample[], stride: number): Sample[][] {
  const stretches: Sample[][] = [];
  samples.forEach((sample, index) => {
    const [before, after] = [samples[index - 1], samples[index + 1]];
    if (!before || sample.mark === 'placed' || isJump(before, sample)) stretches.push([]);
    const isCorner = !before || !after || sample.mark || after.mark || after.tick > sample.tick + 1;
    if (
      isCorner ||
      sample.tick % stride === 0 ||
      distance(sample.body, after.body) > sample.body.radius
    )
      stretches.at(-1)?.push(sample);
  });
  return stretches;
}
