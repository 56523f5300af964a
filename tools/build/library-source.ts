// Cuts named parts out of a library's module. A name that is not there stops the build.
import { parseSync, type ESTree } from 'vite';

interface Edit {
  start: number;
  end: number;
  text: string;
}

export class LibrarySource {
  private readonly statements: ESTree.Program['body'];
  private readonly edits: Edit[] = [];

  constructor(
    private readonly file: string,
    readonly code: string,
  ) {
    this.statements = parseSync(file, code).program.body;
  }

  /** Puts other code in place of a top-level class or function. */
  replace(name: string, text: string): void {
    const { start, end } = this.declaration(name);
    this.edits.push({ start, end, text });
  }

  /** Each of these classes or functions then throws if it is ever used. */
  leaveOut(...names: string[]): void {
    for (const name of names) {
      const message = JSON.stringify(`${name} is left out by tools/build/trim-libraries.ts.`);
      this.replace(name, `function ${name}() { throw new Error(${message}); }`);
    }
  }

  /** Leaves a class with only its constructor and these methods. */
  keepMethods(name: string, kept: string[]): void {
    const methods = this.methodsOf(name, kept);
    for (const { key, start, end } of methods)
      if (!['constructor', ...kept].includes(key)) this.edits.push({ start, end, text: '' });
  }

  removeMethods(name: string, removed: string[]): void {
    for (const { key, start, end } of this.methodsOf(name, removed))
      if (removed.includes(key)) this.edits.push({ start, end, text: '' });
  }

  /** From every class that has one of these names, but for those whose methods are already cut. */
  removeEverywhere(removed: readonly string[]): void {
    for (const each of this.statements) {
      if (each.type !== 'ClassDeclaration') continue;
      if (this.edits.some(({ start }) => start === each.start)) continue;
      for (const member of each.body.body) {
        const key =
          member.type === 'MethodDefinition' && member.key.type === 'Identifier' && member.key.name;
        const isCut = this.edits.some(({ start }) => start === member.start);
        if (key && removed.includes(key) && !isCut)
          this.edits.push({ start: member.start, end: member.end, text: '' });
      }
    }
  }

  /** Puts other code in place of a piece that occurs exactly once. */
  rewrite(piece: string, text: string): void {
    const start = this.code.indexOf(piece);
    if (start < 0 || start !== this.code.lastIndexOf(piece)) this.miss(`single "${piece}"`);
    this.edits.push({ start, end: start + piece.length, text });
  }

  /** Changes each top-level string that has several lines. */
  rewriteTexts(change: (text: string) => string): void {
    for (const { init } of this.variables()) {
      if (init?.type !== 'Literal' || typeof init.value !== 'string') continue;
      const { start, end, value } = init;
      if (value.includes('\n'))
        this.edits.push({ start, end, text: JSON.stringify(change(value)) });
    }
  }

  /** Lets the bundler drop each statement that calls one of these functions. Call it after the cuts. */
  markCalls(...names: string[]): void {
    for (const { index } of this.code.matchAll(
      new RegExp(`(?<=^\\s*)(?:${names.join('|')})\\(`, 'gm'),
    )) {
      if (!this.edits.some(({ start, end }) => start <= index && index < end))
        this.edits.push({ start: index, end: index, text: '/* @__PURE__ */ ' });
    }
  }

  /** Lets the bundler drop each top-level `new Class()` that nothing reads. */
  markScratchObjects(): void {
    const values = [
      ...this.variables().map(({ init }) => init),
      ...this.statements.map((each) =>
        each.type === 'ExpressionStatement' ? each.expression : null,
      ),
    ];
    for (const value of values)
      if (value?.type === 'NewExpression')
        this.edits.push({ start: value.start, end: value.start, text: '/*@__PURE__*/ ' });
  }

  /**
   * A class that is given members after its declaration, or has a static block, is always bundled.
   * Wrapped in a pure call it is the same class, but the bundler may drop it if nothing uses it.
   */
  markClasses(): void {
    for (const [index, each] of this.statements.entries()) {
      if (each.type !== 'ClassDeclaration' || !each.id) continue;
      const { name } = each.id;
      const rest = this.statements.slice(index + 1);
      const members = rest.findIndex(({ start }) => !this.code.startsWith(`${name}.`, start));
      if (members === 0 && !each.body.body.some(({ type }) => type === 'StaticBlock')) continue;
      const { end } = rest[members - 1] ?? each;
      this.edits.push(
        { start: each.start, end: each.start, text: `const ${name} = /*@__PURE__*/ (() => { ` },
        { start: end, end, text: ` return ${name}; })();` },
      );
    }
  }

  /** Every line keeps its number, so that profiles name the library's own lines. */
  toString(): string {
    let text = '';
    let done = 0;
    for (const edit of this.edits.toSorted((one, other) => one.start - other.start)) {
      text += this.code.slice(done, edit.start) + edit.text.replace(/\n/g, ' ');
      text += this.textOf(edit).replace(/[^\n]/g, '');
      done = edit.end;
    }
    return text + this.code.slice(done);
  }

  private textOf({ start, end }: ESTree.Span): string {
    return this.code.slice(start, end);
  }

  private declaration(name: string): ESTree.Class | ESTree.Function {
    for (const each of this.statements) {
      const isNamed = each.type === 'ClassDeclaration' || each.type === 'FunctionDeclaration';
      if (isNamed && each.id?.name === name) return each;
    }
    return this.miss(name);
  }

  private methodsOf(name: string, expected: string[]): (ESTree.Span & { key: string })[] {
    const { body } = this.declaration(name);
    if (body?.type !== 'ClassBody') return this.miss(`class ${name}`);
    const methods = body.body
      .filter((each): each is ESTree.MethodDefinition => each.type === 'MethodDefinition')
      .map(({ key, start, end }) => ({ key: this.textOf(key), start, end }));
    for (const key of expected)
      if (!methods.some((each) => each.key === key)) this.miss(`${name}.${key}`);
    return methods;
  }

  private variables(): ESTree.VariableDeclarator[] {
    return this.statements.flatMap((each) =>
      each.type === 'VariableDeclaration' ? each.declarations : [],
    );
  }

  private miss(name: string): never {
    throw new Error(`${this.file} has no ${name}. Update tools/build/trim-libraries.ts.`);
  }
}
