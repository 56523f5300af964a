// Adds what a file leaves out, so that any table looks finished. Nothing is put where it has no room.
import type { Work } from '../../../platform/pacing';
import type { Point } from '../../../sim/math';
import { partsOf, type PlacedPart } from '../rules/table/build';
import { TOP_MULTIPLIER } from '../rules/three-ball/awards';
import { extraPart, type PartFields } from './extra-parts';
import { footprintsOf, viewOf } from './parts';
import type { SceneBuilder } from './scene-builder';
import type { Theme } from '../themes/theme';

/** The rules' lamps stand in a row above the flippers, and in a column on each side of the middle. */
const ROW = { y: 190, spacing: 25 };
const COLUMN = { x: 122, y: 350, spacing: 30 };

/** The table's parts, and then those that were added. */
export function* furnish(builder: SceneBuilder, theme: Theme): Work<PlacedPart[]> {
  const { table, layout } = builder;
  const parts = [...table.parts];
  const add = (part: PlacedPart): void => {
    parts.push(part);
    for (const footprint of footprintsOf(builder.table, part)) layout.add(footprint);
  };
  const fits = (part: PlacedPart): boolean =>
    footprintsOf(table, part).every(({ line, radius }) =>
      line.every((at) => layout.isFree(at, radius)),
    );

  const inserts = partsOf(table, 'insert');
  const shown = new Set(
    inserts.flatMap(({ shows = '' }) => [...(table.shots.get(shows)?.madeBy ?? [shows])]),
  );
  // A spinner in an orbit needs no arrow of its own.
  const places = [...shown].flatMap((id) => table.shots.get(id)?.pointer ?? []);
  const isShown = (id: string): boolean => {
    const pointer = table.shots.get(id)?.pointer;
    return shown.has(id) || places.some((at) => at.x === pointer?.x && at.y === pointer.y);
  };
  for (const part of table.parts) {
    if (isShown(part.id)) continue;
    const choices = viewOf(part).inserts?.(part) ?? [];
    const style = { kind: 'insert', colour: builder.colourOf(part), shows: part.id } as const;
    const insert = choices
      .filter((at) => layout.isFree(at, 1))
      .map((each) => extraPart({ ...style, ...each }))
      .find(fits);
    if (insert) yield add(insert);
  }
  for (const lamp of ruleLamps(builder)) {
    const isInFile = lamp.status
      ? inserts.some(({ status }) => status === lamp.status)
      : shown.has(lamp.shows ?? '');
    const insert = extraPart(lamp);
    if (!isInFile && fits(insert)) add(insert);
  }
  for (const fields of theme.decorations(builder)) yield add(extraPart(fields));
  return parts;
}

type Lamp = Extract<PartFields, { kind: 'insert' }>;

function* ruleLamps({ table, palette }: SceneBuilder): Generator<Lamp> {
  const { missions, lock, saveSeconds } = table.rules;
  const gives = (award: string): boolean =>
    [...table.shots.values()].some((shot) => shot.award === award);
  const plate = (
    at: Point,
    label: string,
    colour: string,
    status: Lamp['status'],
    number = 1,
  ): Lamp => ({
    kind: 'insert',
    shape: 'plate',
    size: 11,
    ...at,
    label,
    colour,
    status,
    number,
  });
  const column = (side: number, step: number): Point => ({
    x: side * COLUMN.x,
    y: COLUMN.y + step * COLUMN.spacing,
  });
  if (saveSeconds > 0) yield plate({ x: 0, y: 152 }, 'SAVE', palette.left, 'ball-save');
  if (missions?.extraBallAfter || gives('extra-ball'))
    yield plate(column(-1, 0), 'EXTRA', palette.right, 'extra-ball');
  for (let ball = 1; ball <= (lock?.multiball.balls ?? 0); ball++)
    yield plate(column(-1, ball), 'LOCK', palette.go, 'lock', ball);
  for (let times = 2; times <= TOP_MULTIPLIER && gives('multiplier'); times++)
    yield plate(column(1, times - 2), `${times}X`, palette.prize, 'multiplier', times);
  const list = missions?.list ?? [];
  for (const [index, { id }] of list.entries()) {
    const inRow = Math.min(6, list.length - 6 * Math.floor(index / 6));
    const at = {
      x: ((index % 6) - (inRow - 1) / 2) * ROW.spacing,
      y: ROW.y + ROW.spacing * Math.floor(index / 6),
    };
    if (id)
      yield {
        kind: 'insert',
        shape: 'hexagon',
        ...at,
        label: String(index + 1),
        colour: palette.action,
        shows: id,
      };
  }
}
