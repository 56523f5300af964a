import { formatTime } from '../../platform/format';
import type { StageFormat } from '../contract/stages';
import type { Match } from './rules/tournament/plan';
import { readMatch } from './rules/tournament/schema';

export const STAGE_FORMAT: StageFormat<Match> = {
  read: readMatch,
  medalGoals: ({ seconds }) => [
    'Knock them all out',
    'Win without being hit',
    `Win in ${formatTime(seconds)}, without being hit`,
  ],
};
