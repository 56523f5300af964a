// What a stage's file, or Endless's dealer, says is to come. `schema.ts` checks a file against it.
import type { Kind } from '../kinds';
import type { BossId } from './bosses';
import type { MoveName } from './moves';
import type { Path, PathName } from './paths';
import type { ShapeName } from './shapes';
import type { WorldId } from './worlds';

export interface SquadPlan {
  shape: ShapeName | readonly string[];
  aliens: readonly Kind[];
  path: PathName | Path;
  move: MoveName;
  /** Its middle, and how far it is below the highest that it could be. */
  x: number;
  drop: number;
  /** Seconds after its wave begins. It comes sooner to an empty sky. */
  delay: number;
  /** Whether its path, shape and move are mirrored. */
  isFlipped: boolean;
}

export interface WavePlan {
  squads: readonly SquadPlan[];
  boss: BossId | null;
  /** Multiplies the rates of bombs and dives. */
  ferocity: number;
  /** Multiplies the formations' speed. */
  pace: number;
  /** Multiplies a boss's health. */
  toughness: number;
  /** Multiplies all points. */
  worth: number;
}

export interface CampaignStage {
  name: string;
  summary: string;
  world: WorldId;
  /** Where each bunker's middle is. */
  bunkers: number[];
  ferocity: number;
  pace: number;
  waves: SquadPlan[][];
  /** It comes after the last wave. */
  boss: BossId | null;
  /** The people to be left for silver, and the score for gold. */
  people: number;
  score: number;
}
