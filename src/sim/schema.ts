// Fields for the formats of content files, and their reader. Each message completes "… must be".
import * as v from 'valibot';
import { checkRecord, describe } from './checks';

export function number(min: number, max: number): v.GenericSchema<number> {
  const message = `a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  const message = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export function text(longest: number): v.GenericSchema<string> {
  const message = `text of 1 to ${longest} characters`;
  return v.pipe(v.string(message), v.minLength(1, message), v.maxCodePoints(longest, message));
}

export function choice<const Option extends string>(...options: Option[]): v.GenericSchema<Option> {
  return v.picklist(options, `one of ${options.map((option) => `"${option}"`).join(', ')}`);
}

export function list<Input, Output>(
  item: v.GenericSchema<Input, Output>,
  least: number,
  most: number,
): v.GenericSchema<Input[], Output[]> {
  const message = `a list of ${least === most ? least : `${least} to ${most}`} items`;
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
}

/** Throws an error that names the field. `what` is the file, such as "A puzzle". */
export function readFields<Output>(
  what: string,
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
): Output {
  const result = v.safeParse(schema, checkRecord(what, data), { abortEarly: true });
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
