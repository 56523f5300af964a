// What only Cadet, Pilot and Ace have.
import type { BuildPiece } from '../context';
import { buildAmmo } from './ammo';
import { buildFlagship } from './flagship';
import { buildFleet } from './fleet';

export const CLASSIC_PIECES: readonly BuildPiece[] = [buildFleet, buildFlagship, buildAmmo];
