// Makes a table file ready to play. Build it once, and share it between runs.
import * as v from 'valibot';
import { knobsOf } from '../knobs';
import { KINDS } from '../parts';
import { linkBanks } from '../parts/drop-target';
import type { PartKind, Placed } from '../parts/kind';
import { buildPlunger } from '../plunger';
import { cabinetOf, SIDES } from './cabinet';
import { Grid } from './grid';
import { PartSchema, type Kind, type Part, type TableFile } from './schema';
import { addRuleShots, bonusItemsOf } from './shots';
import type { Table } from './table';

export type PlacedPart = Placed<Part>;
export type PartOf<Name extends Kind> = Extract<PlacedPart, { kind: Name }>;

export interface BuiltTable extends Table {
  file: TableFile;
  /** The file's parts and then the cabinet's. */
  parts: readonly PlacedPart[];
}

export function partsOf<Name extends Kind>({ parts }: BuiltTable, kind: Name): PartOf<Name>[] {
  return parts.filter((part): part is PartOf<Name> => part.kind === kind);
}

/** A part that has no id of its own gets one from its place in the file. */
function placeParts(file: TableFile, fixed: Record<string, object>): PlacedPart[] {
  const cabinet = Object.entries(fixed).map(([id, part]) => ({
    ...v.parse(PartSchema, part),
    id,
  }));
  const counts = new Map<Kind, number>();
  return [...file.parts, ...cabinet].map((part, place) => {
    const index = counts.get(part.kind) ?? 0;
    counts.set(part.kind, index + 1);
    return { ...part, id: part.id ?? `#${place}`, index, isFixed: place >= file.parts.length };
  });
}

/** A table that is only to be seen can do without its `cabinet`. */
export function buildTable(file: TableFile, cabinet = cabinetOf(file)): BuiltTable {
  const table: BuiltTable = {
    file,
    parts: placeParts(file, cabinet),
    colliders: new Grid(),
    sensors: new Grid(),
    flippers: [],
    saucers: [],
    ramps: [],
    spinners: [],
    dropTargets: [],
    kickbacks: [],
    captives: [],
    magnets: [],
    discs: [],
    diverters: [],
    orbits: [],
    mainFlippers: [],
    targetCount: 0,
    shots: new Map(),
    lightPlaces: new Map(file.rules.lights.map(({ id }, index) => [id, index])),
    knobs: knobsOf(file),
    rules: file.rules,
    bonusItems: [],
  };
  for (const { name, build } of KINDS as readonly PartKind<Part>[])
    for (const part of partsOf(table, name)) build?.(part, table);
  if (!file.sandbox) buildPlunger(table);
  table.mainFlippers = SIDES.flatMap((side) =>
    table.flippers
      .filter((flipper) => flipper.side === side)
      .toSorted((a, b) => a.pivot.y - b.pivot.y || side * (a.pivot.x - b.pivot.x))
      .slice(0, 1),
  );
  table.bonusItems = bonusItemsOf(table.rules, table.parts);
  addRuleShots(table);
  linkBanks(table);
  return table;
}
