import { isLit } from '../../../rules/lights';
import type { BuiltTable } from '../../../rules/table/build';
import type { Level } from '../../../view/insert-levels';

/** 1 while a light makes a part worth more. Null for a part that no light does. */
export function litLevel(table: BuiltTable, id: string): Level | null {
  const lights = table.rules.lights.flatMap(({ of }, light) =>
    of.some((shot) => table.shots.get(shot)?.madeBy.has(id)) ? light : [],
  );
  if (lights.length === 0) return null;
  return ({ state }) => {
    for (const light of lights) if (isLit(table, state, light)) return 1;
    return 0;
  };
}
