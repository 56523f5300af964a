// The experiments' addresses.
import { withOptions } from '../session/links';
import { describe } from '../sim/checks';
import type { CourseEntry } from './rules/catalogue';

export const LIST_LINK = '#/experiments';

export function linkToExperiment({ id }: CourseEntry): string {
  return withOptions(LIST_LINK, { id });
}

/** The experiment that a link names, if it names one, and whatever is wrong with the link. */
export function readExperimentLink(
  query: URLSearchParams,
  course: readonly CourseEntry[],
): { entry: CourseEntry | undefined; problems: string[] } {
  const id = query.getAll('id').at(-1);
  const entry = course.find((each) => each.id === id?.toLowerCase());
  const option = [...query.keys()].find((name) => name !== 'id');
  const problems = [];
  if (id !== undefined && !entry)
    problems.push(`There is no experiment ${describe(id)}. Choose one from the list.`);
  if (option)
    problems.push(`Unknown link option ${describe(option)}. An experiment has only "id".`);
  return { entry, problems };
}
