import type { StageFormat } from '../contract/stages';
import { GOAL_WORDS } from './goal-words';
import { readPuzzle } from './rules/puzzle/read';
import type { PuzzleFile } from './rules/puzzle/schema';

function within(shots: number): string {
  return `${shots === 1 ? '1 shot' : `${shots} shots or fewer`}, with no undo`;
}

export const PUZZLE_FORMAT: StageFormat<PuzzleFile> = {
  read: readPuzzle,
  medalGoals: ({ goal, par, silver }) => [GOAL_WORDS[goal], within(silver), within(par)],
};
