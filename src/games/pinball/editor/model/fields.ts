// The table's schema as plain descriptions, so that forms and handles follow the format and cannot drift from it.
import { itemAt } from '../../../../sim/data';
import { KINDS } from '../../rules/parts';
import { COLOUR, ID } from '../../rules/table/fields';
import { TableSchema, type Kind } from '../../rules/table/schema';

export interface Field {
  type:
    'number' | 'text' | 'id' | 'colour' | 'flag' | 'choice' | 'pair' | 'list' | 'object' | 'other';
  isOptional: boolean;
  /** Its default, if it has one. */
  usual?: unknown;
  /** Of a number, or the length of a text or a list. */
  least: number;
  most: number;
  isWhole: boolean;
  options: readonly string[];
  item?: Field;
  fields: Readonly<Record<string, Field>>;
}

/** The parts of a valibot schema that are read here. */
interface Schema {
  type: string;
  wrapped?: Schema;
  default?: unknown;
  pipe?: readonly (Schema & { requirement?: unknown })[];
  options?: readonly string[];
  item?: Schema;
  entries?: Record<string, Schema>;
}

const TYPES: Record<string, Field['type']> = {
  number: 'number',
  string: 'text',
  boolean: 'flag',
  picklist: 'choice',
  strict_tuple: 'pair',
  array: 'list',
  strict_object: 'object',
};

function stepsOf(schema: Schema): NonNullable<Schema['pipe']> {
  return schema.pipe?.flatMap(stepsOf) ?? [schema];
}

function describe(schema: Schema): Field {
  if (schema.wrapped)
    return { ...describe(schema.wrapped), isOptional: true, usual: schema.default };
  const steps = stepsOf(schema);
  const limit = (prefix: string): number | undefined =>
    steps.find(({ type }) => type.startsWith(prefix))?.requirement as number | undefined;
  const entries = Object.entries(schema.entries ?? {});
  return {
    type: schema === ID ? 'id' : schema === COLOUR ? 'colour' : (TYPES[schema.type] ?? 'other'),
    isOptional: false,
    least: limit('min_') ?? 0,
    most: limit('max_') ?? Infinity,
    isWhole: steps.some(({ type }) => type === 'integer'),
    options: schema.type === 'picklist' ? (schema.options ?? []) : [],
    item: schema.item && describe(schema.item),
    fields: Object.fromEntries(entries.map(([name, inner]) => [name, describe(inner)])),
  };
}

export const TABLE_FIELD = describe(TableSchema as Schema);
const PART_FIELDS = KINDS.map(({ schema }) => describe(schema as Schema));

export function fieldsOf(kind: Kind): Field['fields'] {
  return itemAt(
    PART_FIELDS,
    KINDS.findIndex(({ name }) => name === kind),
  ).fields;
}
