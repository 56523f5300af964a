import { isLit } from '../../../rules/lights';
import type { BuiltTable } from '../../../rules/table/build';
import type { Level } from '../../../view/insert-levels';

/** The lights that make a part worth more, each with its place in the table's list. */
export function lightsOver(table: BuiltTable, id: string): { index: number; score: number }[] {
  return table.rules.lights.flatMap(({ of, score }, index) =>
    of.some((shot) => table.shots.get(shot)?.madeBy.has(id)) ? { index, score } : [],
  );
}

/** 1 while any of them is on. Null for a part that has none. */
export function litLevel(table: BuiltTable, id: string): Level | null {
  const lights = lightsOver(table, id);
  if (lights.length === 0) return null;
  return ({ state }) => {
    for (const { index } of lights) if (isLit(table, state, index)) return 1;
    return 0;
  };
}
