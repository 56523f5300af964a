// Says in words what the save's schema has found.
import type * as v from 'valibot';
import { describe } from '../sim/checks';

/** Then its `expected` is the field's right name. */
export function isMisspelling({
  type,
  expected,
}: Pick<v.BaseIssue<unknown>, 'type' | 'expected'>): boolean {
  return type === 'raw_check' && expected !== null;
}

/** Such as `scores.pinball.one-ball[3].score must be a number, not "9".` */
export function faultOf(issue: v.BaseIssue<unknown>): string {
  const steps = issue.path?.map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`,
  );
  const path = steps?.join('').slice(1);
  if (isMisspelling(issue)) return `"${path}" must be ${issue.message}.`;
  return issue.input === undefined
    ? `${path} is missing.`
    : `${path} must be ${issue.message}, not ${describe(issue.input)}.`;
}
