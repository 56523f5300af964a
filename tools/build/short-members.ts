// Gives short names to those members of classes that only the bundle's own code can reach. It goes by
// words alone, so it errs toward keeping: data, and what a string or the browser names, are never renamed.
import { readdirSync, readFileSync } from 'node:fs';
import { minifySync, parseSync, Visitor, type ESTree, type Plugin, type Rolldown } from 'vite';
import { wordsOf } from './patterns.ts';

const LETTERS = [...'etnrisoalcudhpfmgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ'];
const SHORT_NAMES = ['', ...LETTERS].flatMap((first) => LETTERS.map((last) => first + last));

/** Three's developer tools, and tests that stand in for them, know things by these. */
const SEEN_OUTSIDE = ['isWebGLRenderer', 'isPerspectiveCamera'];

/** All that the language and the browser name, as TypeScript declares it. */
function platformNames(): string[] {
  const folder = `node_modules/@typescript/typescript-${process.platform}-${process.arch}/lib`;
  return readdirSync(folder)
    .filter((file) => file.endsWith('.d.ts'))
    .flatMap((file) =>
      wordsOf(readFileSync(`${folder}/${file}`, 'utf8').replace(/\/\*[^]*?\*\//g, '')),
    );
}

/** A member is renamed if each use of its name is on `this` or is a call, and it is not in `kept`. */
export function shortMemberNames(modules: string[], kept: Iterable<string>): Map<string, string> {
  const members = new Set<string>();
  const fixed = new Set(kept);
  const uses = new Map<string, number>();
  const called = new Set<ESTree.Node>();
  const fix = (text: string): void => wordsOf(text).forEach((word) => fixed.add(word));
  const declare = ({ key }: { key: ESTree.Node }): void => {
    if (key.type === 'Identifier') members.add(key.name);
  };
  const visitor = new Visitor({
    MethodDefinition: declare,
    PropertyDefinition: declare,
    CallExpression: ({ callee }) => void called.add(callee),
    MemberExpression(node) {
      if (node.computed) return;
      const { name } = node.property;
      uses.set(name, (uses.get(name) ?? 0) + 1);
      if (node.object.type === 'ThisExpression') members.add(name);
      else if (!called.has(node)) fixed.add(name);
    },
    // A key of an object that is written out or taken apart.
    Property: ({ key }) => void (key.type === 'Identifier' && fixed.add(key.name)),
    Literal: ({ value }) => void (typeof value === 'string' && fix(value)),
    TemplateElement: ({ value }) => fix(value.raw),
  });
  for (const code of modules) visitor.visit(parseSync('module.js', code).program);

  const free = SHORT_NAMES.filter(
    (name) => !fixed.has(name) && !uses.has(name) && !members.has(name),
  );
  const renamed = [...members]
    .filter((name) => name.length > 2 && !fixed.has(name))
    .sort((one, other) => (uses.get(other) ?? 0) - (uses.get(one) ?? 0) || (one < other ? -1 : 1));
  return new Map(renamed.slice(0, free.length).map((name, index) => [name, free[index] ?? name]));
}

function namesFor(chunks: Rolldown.RenderedChunk[]): Map<string, string> {
  const modules = chunks.flatMap((chunk) => Object.values(chunk.modules));
  // A module that is fetched later is read as an object of its exports.
  const exported = modules.flatMap(({ renderedExports }) => renderedExports);
  return shortMemberNames(
    modules.map(({ code }) => code ?? ''),
    [...platformNames(), ...SEEN_OUTSIDE, ...exported],
  );
}

export function shortMembers(): Plugin {
  let names: Map<string, string> | undefined;
  return {
    name: 'short-members',
    apply: 'build',
    renderStart: () => void (names = undefined),
    renderChunk(code, { fileName }, { sourcemap }, meta) {
      const all = (names ??= namesFor(Object.values(meta.chunks)));
      const own = [...new Set(wordsOf(code))].filter((word) => all.has(word));
      if (own.length === 0) return null;
      const include = new RegExp(`^(${own.join('|').replaceAll('$', '\\$')})$`);
      const cache = Object.fromEntries(own.map((name) => [name, all.get(name) ?? name]));
      const options = {
        module: true,
        compress: false,
        mangle: false,
        sourcemap: Boolean(sourcemap),
      };
      const result = minifySync(fileName, code, { ...options, mangleProps: { include, cache } });
      if (result.errors[0]) this.error(result.errors[0].message);
      return result;
    },
  };
}
