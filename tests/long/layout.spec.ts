import { test } from '../browser/fixtures';
import { checkLayout } from '../browser/layout-check';
import { SIZES } from '../browser/sizes';

test('every screen is laid out soundly at five sizes', ({ page, game }) =>
  checkLayout({ page, game }, SIZES));
