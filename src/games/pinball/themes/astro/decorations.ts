// The name and the toys for a table whose file has none.
import { points } from '../../../../render/modelling/outlines';
import { partsOf } from '../../rules/table/build';
import { flashersAt, logo, progressRing } from '../../view/decorations';
import type { PartFields } from '../../view/extra-parts';
import type { SceneBuilder } from '../../view/scene-builder';
import { LOGO } from './cabinet-art';
import { MEDALLION } from './toys/medallion';

export function* decorations(builder: SceneBuilder): Generator<PartFields> {
  const { table } = builder;
  yield* logo(builder, LOGO);
  if (partsOf(table, 'toy').length > 0) return;
  yield* progressRing(builder, MEDALLION);
  // The cabinet's arch leaves these corners covered on every table.
  yield { kind: 'toy', model: 'planet', x: 0, y: 962 };
  yield { kind: 'toy', model: 'rocket', x: -240, y: 915 };
  yield { kind: 'toy', model: 'ufo', x: 236, y: 915, shows: table.saucers[0]?.id };
  yield* flashersAt(builder, points(-160, 975, 160, 975, -258, 440, 231, 410));
}
