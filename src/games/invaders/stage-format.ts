import { formatScore } from '../../platform/format';
import type { StageFormat } from '../contract/stages';
import { BOSSES } from './rules/campaign/bosses';
import type { CampaignStage } from './rules/campaign/plan';
import { readStage } from './rules/campaign/schema';

export const STAGE_FORMAT: StageFormat<CampaignStage> = {
  read: readStage,
  medalScores: ({ score }) => [null, null, score],
  medalGoals: ({ boss, people, score }) => [
    boss ? `Defeat ${BOSSES[boss].name}` : 'Clear every wave',
    `Save ${formatScore(people)} people`,
    `Score ${formatScore(score)}, with ${formatScore(people)} saved`,
  ],
};
