import { PHONE } from '../../tools/bench/memory';
import { test } from '../browser/fixtures';
import { checkHallMemory } from '../browser/tour';

test.use(PHONE);

test('on a phone the hall holds at most 160 MB after every game', ({ page, site }) =>
  checkHallMemory(page, site));
