// An ironworks: riveted plate over cracked basalt, copper pipes, and light that comes from whatever is hot.
import { DEGREE, TAU } from '../../../../sim/math';
import { points } from '../../../../render/modelling/outlines';
import { wire } from '../../../../render/modelling/solids';
import { partsOf, type PartOf } from '../../rules/table/build';
import { lockOf } from '../../rules/three-ball/multiball';
import { buildPlunger } from '../../view/cabinet/plunger';
import { flashersAt, logo, progressRing } from '../../view/decorations';
import { DECK_HEIGHT } from '../../view/dimensions';
import { displayOf } from '../../view/display';
import type { PartFields } from '../../view/extra-parts';
import { buildFlasher } from '../../view/flasher';
import type { SceneBuilder } from '../../view/scene-builder';
import type { Theme } from '../theme';
import { ANVIL, emblem, EMBLEM_RADIUS, FLAME, place, scaled } from './art/pictures';
import { paintBackglass, paintSide } from './cabinet/art';
import { buildIronBackbox } from './cabinet/backbox';
import { buildIronApron, buildIronBody } from './cabinet/body';
import { DISPLAY_THEME } from './display/theme';
import { pathOf } from './hardware';
import { BONE, BRASS, INK, LOGO, MATERIALS } from './palette';
import { PARTS, TEXT_SCALE } from './parts';
import { paintPlastic } from './plastics';
import { paintLane, paintPlayfield } from './playfield';
import { buildRoom } from './room';
import { buildCrucible } from './toys/crucible';
import { buildGauge } from './toys/gauge';
import { buildGears } from './toys/gear';

const CAGE = pathOf(-11.5, 0, 2, -11.5, 0, 14, 0, 0, 22.5, 11.5, 0, 14, 11.5, 0, 2);

export function foundryTheme(): Theme {
  return {
    materials: MATERIALS,
    lettering: {
      plain: { colour: '#f0c060', outlines: [[INK, 0.2]] },
      bold: { colour: BONE, outlines: [[INK, 0.2]], stretch: 1.1 },
      logo: LOGO,
    },
    emblems: {
      drop: FLAME,
      standup: scaled(ANVIL, 0.25).map(({ x, y }) => ({ x: x + 1, y: y + 1.5 })),
    },
    decorations,
    paintPlayfield,
    paintLane,
    paintPlastic,
    paintBackglass,
    paintSide,
    toys: {
      flasher: buildCagedLamp,
      medallion: ({ playfield }, toy) => place(playfield, toy, 1, toy.angle * DEGREE, emblem),
      crucible: buildCrucible,
      gear: buildGears,
      gauge: buildGauge,
    },
    parts: PARTS,
    cabinet: [buildIronApron, buildPlunger, buildIronBody, buildIronBackbox],
    buildDisplay: displayOf(DISPLAY_THEME),
    buildRoom,
  };
}

function buildCagedLamp(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  buildFlasher(builder, toy);
  if (!builder.layout.isCovered(toy)) return;
  for (const turn of [0, 1, 2])
    builder.fixtures.add(wire(CAGE, 0.9, 10, 4).rotateZ((turn * TAU) / 6), BRASS, toy, DECK_HEIGHT);
}

function* decorations(builder: SceneBuilder): Generator<PartFields> {
  const { table } = builder;
  for (const line of logo(builder, LOGO))
    yield line.kind === 'text'
      ? { ...line, size: Math.max(6, (line.size ?? 0) / TEXT_SCALE.logo) }
      : line;
  if (partsOf(table, 'toy').length > 0) return;
  yield* progressRing(builder, { radius: EMBLEM_RADIUS + 24, lampRadius: EMBLEM_RADIUS + 13 });
  // The cabinet's arch leaves these corners covered on every table.
  yield {
    kind: 'toy',
    model: 'crucible',
    x: 228,
    y: 935,
    angle: -35,
    shows: (lockOf(table)?.saucer ?? table.saucers[0])?.id,
  };
  yield { kind: 'toy', model: 'gear', x: -250, y: 940 };
  yield { kind: 'toy', model: 'gauge', x: -150, y: 972 };
  yield* flashersAt(builder, points(-272, 850, 120, 985, -258, 440, 231, 410));
}
