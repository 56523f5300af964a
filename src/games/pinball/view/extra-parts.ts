// Parts that the view adds to a file's. They are only seen, so the rules never hear of them.
import * as v from 'valibot';
import type { PlacedPart } from '../rules/table/build';
import { PartSchema } from '../rules/table/schema';

/** As in a file, except that `shows` may be the id that an unnamed part was given. */
export type PartFields = Extract<
  v.InferInput<typeof PartSchema>,
  { kind: 'insert' | 'text' | 'toy' }
> & { shows?: string };

export function extraPart({ shows, ...fields }: PartFields): PlacedPart {
  return Object.assign(v.parse(PartSchema, fields), { shows, id: '', index: 0, isFixed: true });
}
