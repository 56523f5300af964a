import { expect, test } from 'vitest';
import { optional } from '../../src/platform/optional';

test('an optional call gives its result, or undefined if it throws or rejects', async () => {
  expect(optional(() => 7)).toBe(7);
  expect(await optional(() => Promise.resolve(7))).toBe(7);
  expect(optional(() => globalThis.noSuchFeature.request())).toBeUndefined();
  expect(await optional(() => Promise.reject(new Error('Denied')))).toBeUndefined();
});
