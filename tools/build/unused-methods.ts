// A bundler drops unused classes, but never a used class's methods. This finds those that nothing names.
// It goes by words alone, so it errs toward keeping: any mention, in any sense, keeps every method of that name.
import { parseSync, type ESTree } from 'vite';
import { wordsOf } from './patterns.ts';

/** The language calls these without naming them. */
const IMPLICIT = 'constructor toString valueOf then next';

/** A piece of a library, which is needed once all of its `names` are. */
interface Piece {
  names: string[];
  text: string;
}

function piecesOf(file: string, code: string): Piece[] {
  const { program, comments } = parseSync(file, code);
  const letters = code.split('');
  for (const { start, end } of comments) letters.fill(' ', start, end);
  const bare = letters.join('');
  const textOf = ({ start, end }: ESTree.Span): string => bare.slice(start, end);
  const declared = new Set<string>();
  const owned = (name: string, span: ESTree.Span): Piece => {
    declared.add(name);
    return { names: [name], text: textOf(span) };
  };
  return program.body.flatMap((each): Piece[] => {
    if (/^(Import|Export)/.test(each.type)) return [];
    if (each.type === 'FunctionDeclaration' && each.id) return [owned(each.id.name, each)];
    if (each.type === 'VariableDeclaration')
      return each.declarations.map((one) =>
        one.id.type === 'Identifier' ? owned(one.id.name, one) : { names: [], text: textOf(one) },
      );
    if (each.type !== 'ClassDeclaration' || !each.id) {
      // Such as `Texture.DEFAULT_IMAGE = null`.
      const [first = ''] = wordsOf(textOf(each));
      return [{ names: declared.has(first) ? [first] : [], text: textOf(each) }];
    }
    const { name } = each.id;
    const members = each.body.body.map((member) => {
      const isNamed = member.type === 'MethodDefinition' && !member.computed;
      return { names: isNamed ? [name, textOf(member.key)] : [name], text: textOf(member) };
    });
    return [owned(name, { start: each.start, end: each.body.start }), ...members];
  });
}

/** The names of the methods in a library's `modules`, by file, that `users` can never come to call. */
export function unusedMethods(modules: Record<string, string>, users: string): string[] {
  const needed = new Set(wordsOf(`${IMPLICIT} ${users}`));
  const left = new Set(Object.entries(modules).flatMap(([file, code]) => piecesOf(file, code)));
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const piece of left) {
      if (!piece.names.every((name) => needed.has(name))) continue;
      left.delete(piece);
      for (const word of wordsOf(piece.text)) needed.add(word);
    }
  }
  const methods = [...left].flatMap(({ names }) => names.slice(1));
  return [...new Set(methods)].filter((name) => !needed.has(name));
}
