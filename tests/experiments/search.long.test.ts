import { expect, test } from 'vitest';
import { faultsIn, search } from '../../tools/experiments/search';
import { COURSE, load } from './course';

test.each(COURSE.map(({ id }) => id))(
  '%s starts unsolved, is solved by under a fifth of its settings, and has every medal',
  async (id) => expect(faultsIn(search(await load(id)))).toEqual([]),
);
