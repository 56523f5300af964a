// A seaside funfair of the 1970s: five inks on maple, an oak cabinet, and small warm bulbs.
import { points } from '../../../../render/modelling/outlines';
import { partsOf } from '../../rules/table/build';
import { buildPlunger } from '../../view/cabinet/plunger';
import { flashersAt, logo, progressRing } from '../../view/decorations';
import type { PartFields } from '../../view/extra-parts';
import { buildFlasher } from '../../view/flasher';
import type { SceneBuilder } from '../../view/scene-builder';
import type { Theme } from '../theme';
import { buildBackglass, NAME, paintBackglass, paintSide } from './cabinet/backglass';
import { buildBody } from './cabinet/body';
import { paintLane } from './lanes';
import { MATERIALS, MAROON, SIGN, WHITE } from './palette';
import { buildBumper } from './parts/bumper';
import { buildDropTarget, buildSpinner } from './parts/plates';
import { buildInsert, paintText } from './parts/prints';
import { buildWall } from './parts/wall';
import { buildApron, paintPlastic } from './plastics';
import { paintPlayfield } from './playfield';
import { buildReels } from './reels';
import { buildRoom } from './room';
import { buildCarousel } from './toys/carousel';
import { MEDALLION, paintMedallion } from './toys/medallion';
import { buildWheel } from './toys/wheel';

function* decorations(builder: SceneBuilder): Generator<PartFields> {
  const { table } = builder;
  yield* logo(builder, SIGN);
  if (partsOf(table, 'toy').length > 0) return;
  yield* progressRing(builder, MEDALLION);
  // The cabinet's arch leaves these corners covered on every table.
  yield {
    kind: 'toy',
    model: 'wheel',
    x: -232,
    y: 905,
    angle: 22,
    shows: table.rules.counters[0]?.id,
  };
  yield { kind: 'toy', model: 'carousel', x: 244, y: 925, shows: table.saucers[0]?.id };
  yield* flashersAt(builder, points(-258, 440, 231, 410));
}

export function boardwalkTheme(): Theme {
  return {
    materials: MATERIALS,
    lettering: { plain: { colour: MAROON, outlines: [[WHITE, 0.22]] }, bold: SIGN, logo: SIGN },
    decorations,
    paintPlayfield,
    paintLane,
    paintPlastic,
    paintBackglass,
    paintSide,
    toys: {
      flasher: buildFlasher,
      medallion: paintMedallion,
      wheel: buildWheel,
      carousel: buildCarousel,
    },
    parts: {
      text: paintText,
      insert: buildInsert,
      wall: buildWall,
      bumper: buildBumper,
      'drop-target': buildDropTarget,
      spinner: buildSpinner,
    },
    cabinet: [buildApron, buildPlunger, buildBody, buildBackglass],
    buildDisplay: buildReels,
    displayTop: NAME.top,
    buildRoom,
  };
}
