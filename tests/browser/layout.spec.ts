import { test } from './fixtures';
import { checkLayout } from './layout-check';
import { SIZES } from './sizes';

/** The smallest of each shape. tests/long/layout.spec.ts has them all. */
const TIGHTEST = SIZES.filter(({ height }) => height <= 720);

test('every screen is laid out soundly on a laptop, and on a small phone both ways up', ({
  page,
  game,
}) => checkLayout({ page, game }, TIGHTEST));
