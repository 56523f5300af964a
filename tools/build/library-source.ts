// Cuts named parts out of a library's module. A name that is not there stops the build.
import { parseSync, Visitor, type ESTree } from 'vite';

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Of edits that start together, what only inserts goes first, and then the longest. */
function rank({ start, end }: Edit): number {
  return start === end ? Number.MAX_SAFE_INTEGER : end;
}

/** What a library's functions hold, at any depth. */
interface Parts {
  /** Properties that are read, and comparisons. */
  readings: ESTree.Span[];
  /** Declared by name, or as `this.name = function`. */
  functions: { name: string; body: ESTree.Span }[];
  /** Objects with entries that are written out as a variable's value. */
  objects: Map<string, ESTree.ObjectExpression>;
  /** The test of each `if` that only throws a `TypeError`. */
  checks: ESTree.Span[];
  /** Each `case` but those that share their code with the one before. */
  cases: ESTree.SwitchCase[];
}

function partsOf(program: ESTree.Program, code: string): Parts {
  const parts: Parts = { readings: [], functions: [], objects: new Map(), checks: [], cases: [] };
  const written = new Set<ESTree.Span>();
  new Visitor({
    AssignmentExpression({ left, right }) {
      written.add(left);
      const isNamed = left.type === 'MemberExpression' && left.property.type === 'Identifier';
      if (isNamed && right.type === 'FunctionExpression' && right.body)
        parts.functions.push({
          name: (left.property as ESTree.IdentifierName).name,
          body: right.body,
        });
    },
    MemberExpression: (node) => void (written.has(node) || parts.readings.push(node)),
    BinaryExpression: (node) => void parts.readings.push(node),
    FunctionDeclaration: ({ id, body }) =>
      void (id && body && parts.functions.push({ name: id.name, body })),
    VariableDeclarator({ id, init }) {
      if (
        id.type === 'Identifier' &&
        init?.type === 'ObjectExpression' &&
        init.properties.length > 0
      )
        parts.objects.set(id.name, init);
    },
    IfStatement({ test, consequent }) {
      if (/^{?\s*throw new TypeError\(/.test(code.slice(consequent.start, consequent.end)))
        parts.checks.push(test);
    },
    SwitchStatement({ cases }) {
      parts.cases.push(...cases.filter((_, index) => cases[index - 1]?.consequent.length !== 0));
    },
  }).visit(program);
  return parts;
}

function throwing(name: string): string {
  return `{ throw new Error(${JSON.stringify(`${name} is left out by tools/build/trim-libraries.ts.`)}); }`;
}

export class LibrarySource {
  private readonly parts: Parts;
  private readonly statements: ESTree.Program['body'];
  private readonly edits: Edit[] = [];

  constructor(
    readonly file: string,
    readonly code: string,
  ) {
    const { program } = parseSync(file, code);
    this.statements = program.body.map((each) =>
      each.type === 'ExportNamedDeclaration' ? (each.declaration ?? each) : each,
    );
    this.parts = partsOf(program, code);
  }

  /** Puts other code in place of a top-level class or function. */
  replace(name: string, text: string): void {
    this.put(this.declaration(name), text);
  }

  /** Each of these classes or functions then throws if it is ever used. */
  leaveOut(...names: string[]): void {
    for (const name of names) this.replace(name, `function ${name}() ${throwing(name)}`);
  }

  /** The same for functions inside a top-level class or function. */
  leaveOutOf(owner: string, names: string[]): void {
    for (const name of names) this.put(this.innerBody(owner, name), throwing(name));
  }

  /**
   * Puts a value in place of each reading or comparison whose whole text fits the pattern. The
   * bundler then drops the branches that cannot be taken, and all that only they use.
   */
  assume(pattern: RegExp, value: string): void {
    if (!this.assumeIfThere(pattern, value)) this.miss(String(pattern));
  }

  /** For a pattern that is tried on each of a library's modules. */
  assumeIfThere(pattern: RegExp, value: string): boolean {
    const whole = new RegExp(`^(?:${pattern.source})$`);
    const found = this.parts.readings.filter((each) => whole.test(this.textOf(each)));
    for (const each of found) this.put(each, value);
    return found.length > 0;
  }

  /** Takes out each `case` for one of these strings. */
  removeCases(values: readonly string[]): void {
    for (const each of this.parts.cases)
      if (each.test?.type === 'Literal' && values.includes(String(each.test.value)))
        this.put(each, '');
  }

  /** Takes out the checks of arguments, which are for programmers. They get them in development. */
  removeTypeChecks(): void {
    for (const test of this.parts.checks) this.put(test, 'false');
  }

  /** Takes entries out of the object that a variable is given. */
  removeEntries(variable: string, isRemoved: (key: string) => boolean): void {
    const { properties, end } = this.parts.objects.get(variable) ?? this.miss(`object ${variable}`);
    for (const [index, each] of properties.entries()) {
      const upTo = properties[index + 1]?.start ?? end - 1;
      if (each.type === 'Property' && isRemoved(this.textOf(each.key)))
        this.put({ start: each.start, end: upTo }, '');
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

  /** Every line keeps its number, so that profiles name the library's own lines. Of nested edits, the outer counts. */
  toString(): string {
    let text = '';
    let done = 0;
    const edits = this.edits.toSorted(
      (one, other) => one.start - other.start || rank(other) - rank(one),
    );
    for (const edit of edits) {
      if (edit.start < done) continue;
      text += this.code.slice(done, edit.start) + edit.text.replace(/\n/g, ' ');
      text += this.textOf(edit).replace(/[^\n]/g, '');
      done = edit.end;
    }
    return text + this.code.slice(done);
  }

  private put({ start, end }: ESTree.Span, text: string): void {
    this.edits.push({ start, end, text });
  }

  private innerBody(owner: string, name: string): ESTree.Span {
    const { start, end } = this.declaration(owner);
    const found = this.parts.functions.find(
      (each) => each.name === name && each.body.start > start && each.body.end < end,
    );
    return found?.body ?? this.miss(`${name} in ${owner}`);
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
