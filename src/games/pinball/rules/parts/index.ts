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

/** A ball that meets two parts in one step meets them in this order. */
export const KINDS = [
  WALL,
  POST,
  RUBBER,
  FLIPPER,
  ROLLOVER,
  GATE,
  BUMPER,
  SPINNER,
  ORBIT,
  RAMP,
  SAUCER,
  SLINGSHOT,
  DROP_TARGET,
  STANDUP,
  KICKBACK,
  BUTTON,
  CAPTIVE,
  DISC,
  DIVERTER,
  MAGNET,
  INSERT,
  TEXT,
  TOY,
] as const;
