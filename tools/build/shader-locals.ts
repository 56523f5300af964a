// Gives short names to a shader's parameters and local variables. What another file or the page can
// name stays as it is: uniforms, attributes, varyings, functions, constants and the fields of structs.

const TYPE = /^(float|u?int|bool|[biu]?vec\d|mat\d|sampler2D)$/;
/** A directive, a word or number with any dot before it, or a sign. */
const TOKEN = /#.*|\.?\w+|\S/g;
const LETTERS = [...'etnrisoalcudhpfmgvybxwkjqzETNRISOALCUDHPFMGVYBXWKJQZ'];

/** `source` has no comments. */
export function shortenLocals(source: string): string {
  const taken = new Set(source.match(TOKEN));
  const letters = LETTERS.filter((letter) => !taken.has(letter));
  /** Within one function. */
  const shortNames = new Map<string, string>();
  /** The names of each open block. The first has the function's parameters. */
  const scopes: Set<string>[] = [];
  /** A name is in scope only after its initialiser, so `vec3 color = color * 2.0` reads a global. */
  let declared: { name: string; brackets: number } | null = null;
  let brackets = 0;
  let previous = '';

  function follow(token: string): void {
    if (declared?.brackets === brackets && /^[,;)]$/.test(token)) {
      scopes.at(-1)?.add(declared.name);
      declared = null;
    }
    if (token === '(') brackets++;
    if (token === ')') brackets--;
    if (token === '(' && scopes.length === 0) scopes.push(new Set());
    if (token === '{' && scopes.length > 0) scopes.push(new Set());
    if (token === '}') scopes.pop();
    if (scopes.length === 1 && (token === '}' || token === ';')) {
      scopes.pop();
      shortNames.clear();
    }
  }

  return source.replace(TOKEN, (token) => {
    if (token.startsWith('#')) return token;
    const isDeclared = scopes.length > 0 && TYPE.test(previous) && /^\w/.test(token);
    previous = token;
    follow(token);
    if (isDeclared) {
      declared = { name: token, brackets };
      if (!shortNames.has(token)) shortNames.set(token, letters[shortNames.size] ?? token);
    }
    const isLocal = isDeclared || scopes.some((scope) => scope.has(token));
    return (isLocal && shortNames.get(token)) || token;
  });
}
