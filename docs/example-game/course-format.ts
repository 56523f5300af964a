import * as v from 'valibot';
import type { StageFormat } from '../../src/games/contract/stages';
import { FIELD, type Course } from './rules';

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const CourseSchema = v.object({
  name: v.string(),
  summary: v.optional(v.string(), ''),
  coins: v.pipe(v.array(v.object({ x: upTo(FIELD.width), y: upTo(FIELD.height) })), v.nonEmpty()),
  silver: upTo(60),
  gold: upTo(60),
});

export const COURSE_FORMAT: StageFormat<Course> = {
  read(data) {
    const { success, output, issues } = v.safeParse(CourseSchema, data);
    if (success) return output;
    throw new Error(`${v.getDotPath(issues[0]) ?? 'The course'}: ${issues[0].message}.`);
  },
  medalGoals: ({ silver, gold }) => [
    'Take every coin',
    `Finish in ${silver} s`,
    `Finish in ${gold} s`,
  ],
  largestBytes: 10_000,
};
