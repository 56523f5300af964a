import { toJsonSchema } from '@valibot/to-json-schema';
import { TableSchema } from '../../src/games/pinball/rules/table/schema';

/** JSON Schema cannot say that points lie apart, so only the reader checks that. */
export function jsonSchemaText(): string {
  const schema = toJsonSchema(TableSchema, {
    typeMode: 'input',
    ignoreActions: ['check'],
    // JSON Schema counts code points too, but the converter does not know this action.
    overrideAction: ({ valibotAction, jsonSchema }) =>
      valibotAction.type === 'max_code_points' && 'requirement' in valibotAction
        ? { ...jsonSchema, maxLength: Number(valibotAction.requirement) }
        : undefined,
  });
  return `${JSON.stringify({ title: 'Afterglow Arcade pinball table', ...schema })}\n`;
}
