import type { BuiltTable, PlacedPart } from '../../rules/table/build';
import type { Kind } from '../../rules/table/schema';
import type { Footprint } from '../layout/layout';
import type { Theme } from '../../themes/theme';
import type { SceneBuilder } from '../scene-builder';
import { BUMPER } from './bumper';
import { BUTTON } from './button';
import { CAPTIVE } from './captive';
import { DISC } from './disc';
import { DIVERTER } from './diverter';
import { DROP_TARGET } from './drop-target';
import { FLIPPER } from './flipper';
import { GATE } from './gate';
import { INSERT } from './insert';
import { KICKBACK } from './kickback';
import { MAGNET } from './magnet';
import { ORBIT } from './orbit';
import type { PartView } from './part-view';
import { POST } from './post';
import { RAMP } from './ramp';
import { ROLLOVER } from './rollover';
import { RUBBER } from './rubber';
import { SAUCER } from './saucer';
import { SLINGSHOT } from './slingshot';
import { SPINNER } from './spinner';
import { STANDUP } from './standup';
import { TEXT } from './text';
import { TOY } from './toy';
import { WALL } from './wall';

/** In painting order: each kind's paint goes over that before it. */
export const PART_VIEWS: { [Name in Kind]: PartView<Name> } = {
  toy: TOY,
  slingshot: SLINGSHOT,
  text: TEXT,
  insert: INSERT,
  disc: DISC,
  magnet: MAGNET,
  button: BUTTON,
  wall: WALL,
  post: POST,
  rubber: RUBBER,
  flipper: FLIPPER,
  bumper: BUMPER,
  'drop-target': DROP_TARGET,
  standup: STANDUP,
  rollover: ROLLOVER,
  gate: GATE,
  spinner: SPINNER,
  saucer: SAUCER,
  kickback: KICKBACK,
  captive: CAPTIVE,
  diverter: DIVERTER,
  ramp: RAMP,
  orbit: ORBIT,
};

export function viewOf({ kind }: PlacedPart): PartView<Kind> {
  return PART_VIEWS[kind] as PartView<Kind>;
}

export function buildPart(builder: SceneBuilder, part: PlacedPart, theme: Theme): void {
  const own = theme.parts?.[part.kind] as PartView<Kind>['build'];
  builder.addPart(part, () => (own ?? viewOf(part).build)?.(builder, part, theme));
}

export function footprintsOf(table: BuiltTable, part: PlacedPart): Footprint[] {
  return viewOf(part).footprints?.(part, table) ?? [];
}
