// Everything that takes part in play, but for the bosses.
import type { BuildPart } from '../draw-context';
import { buildBunkers } from './bunkers';
import { createPieceContext, type BuildPiece } from './context';
import { buildProjectiles } from './projectiles';
import { buildReactions } from './reactions';
import { buildShips } from './ships';
import { buildWalls } from './walls';
import { buildWarpStreaks } from './warp-streaks';

export type RulesName = 'classic' | 'campaign' | 'endless';

const COMMON = [
  buildWalls,
  buildWarpStreaks,
  buildBunkers,
  buildShips,
  buildProjectiles,
  buildReactions,
];

async function ownPieces(rules: RulesName): Promise<readonly BuildPiece[]> {
  if (rules === 'classic') return (await import('./classic')).CLASSIC_PIECES;
  const { CAMPAIGN_PIECES, ENDLESS_PIECES } = await import('./campaign');
  return rules === 'campaign' ? CAMPAIGN_PIECES : ENDLESS_PIECES;
}

export async function loadPieces(rules: RulesName): Promise<BuildPart> {
  const own = await ownPieces(rules);
  return function* (drawContext) {
    const context = yield* createPieceContext(drawContext);
    for (const build of [...COMMON, ...own]) yield* build(context);
  };
}
