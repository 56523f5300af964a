import type { StageFormat } from '../contract/stages';
import { medalGoals, medalScores } from './rules/medals';
import { LARGEST_TABLE_BYTES, readTable } from './rules/table/read';
import type { TableFile } from './rules/table/schema';

export const TABLE_FORMAT: StageFormat<TableFile> = {
  read: readTable,
  medalGoals,
  medalScores,
  isPractice: ({ sandbox }) => sandbox !== undefined,
  largestBytes: LARGEST_TABLE_BYTES,
};
