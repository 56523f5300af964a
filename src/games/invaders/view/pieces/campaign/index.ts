// What only the campaign and Endless have.
import type { BuildPiece } from '../context';
import { buildCapsules } from './capsules';
import { buildOffer } from './offer';
import { buildRaiders } from './raiders';
import { buildRays } from './rays';
import { buildWrecks } from './wrecks';

export const CAMPAIGN_PIECES: readonly BuildPiece[] = [
  buildRaiders,
  buildWrecks,
  buildRays,
  buildCapsules,
];
export const ENDLESS_PIECES: readonly BuildPiece[] = [...CAMPAIGN_PIECES, buildOffer];
