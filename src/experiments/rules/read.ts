// Checks that parsed JSON is an experiment. What depends on the game's rules is checked by `Experiment`.
import * as v from 'valibot';
import { checkRecord, describe } from '../../sim/checks';
import { ExperimentSchema, type ExperimentFile } from './schema';

/** Throws an error that names the field. */
export function readExperiment(data: unknown): ExperimentFile {
  const fields = checkRecord('An experiment', data);
  const result = v.safeParse(ExperimentSchema, fields, { abortEarly: true });
  if (!result.success) throw new Error(faultOf(result.issues[0]));
  return result.output;
}

function faultOf({ path, type, expected, input, message }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const field = describe(steps.join('').slice(1));
  if (type === 'strict_object' && expected === 'never') return `There is no field ${field}.`;
  if (input === undefined) return `${field} is missing.`;
  const isKind = type === 'variant' && expected !== 'Object';
  const isObject = type === 'variant' || type === 'strict_object';
  const kinds = `one of ${expected?.replace(/[()]/g, '').replaceAll(' |', ',')}`;
  const wanted = isKind ? kinds : isObject ? 'an object' : message;
  return `${field} must be ${wanted}, not ${describe(input)}.`;
}
