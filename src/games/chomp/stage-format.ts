import { formatScore } from '../../platform/format';
import type { StageFormat } from '../contract/stages';
import type { RushBoard } from './rules/rush/plan';
import { readBoard } from './rules/rush/schema';

const goal = (score: number): string => `Score ${formatScore(score)}`;

export const STAGE_FORMAT: StageFormat<RushBoard> = {
  read: readBoard,
  medalGoals: ({ medals: [bronze, silver, gold] }) => [goal(bronze), goal(silver), goal(gold)],
  medalScores: ({ medals }) => medals,
};
