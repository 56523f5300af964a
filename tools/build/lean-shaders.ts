import { readFileSync } from 'node:fs';
import { ShaderChunk } from 'three';
import type { Plugin } from 'vite';

/** Of Three's own shaders, the arcade needs the basic material's, and what goes into every program. */
const NEEDED = [
  'meshbasic_vert',
  'meshbasic_frag',
  'tonemapping_pars_fragment',
  'colorspace_pars_fragment',
];
const CHUNK_TABLE = /(?<=^const ShaderChunk = \{)[^}]+/m;

function withIncludes(name: string): string[] {
  const source = ShaderChunk[name as keyof typeof ShaderChunk];
  const included = source.match(/(?<=#include <)\w+/g) ?? [];
  return [name, ...included.flatMap(withIncludes)];
}

/** A directive keeps its own line. Spaces stay beside + and -, where `a - -b` needs them. */
export function minifyShader(source: string): string {
  return source
    .replace(/\/\/.*/g, '')
    .split(/^\s*(#.*)$/m)
    .map((part) =>
      part.startsWith('#')
        ? `\n${part}\n`
        : part
            .replace(/\s+/g, ' ')
            .replace(/ ?([(){}[\],;=*/<>?:&|]) ?/g, '$1')
            .trim(),
    )
    .join('')
    .concat('\n');
}

/** Minifies the arcade's shaders, and drops those of Three's that no bundler can tell are unused. */
export function leanShaders(): Plugin {
  return {
    name: 'lean-shaders',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const path = /^(.+\.(?:vert|frag|glsl))\?raw$/.exec(id)?.[1];
      return path && `export default ${JSON.stringify(minifyShader(readFileSync(path, 'utf8')))}`;
    },
    transform(code, id) {
      if (!id.endsWith('/three.module.js')) return null;
      const table = CHUNK_TABLE.exec(code)?.[0] ?? this.error('Three has moved its ShaderChunk.');
      const kept = new Set(NEEDED.flatMap(withIncludes));
      const lean = table.replace(/(\w+): .+/g, (row, name: string) => (kept.has(name) ? row : ''));
      // Every line stays where it was, so the source map holds.
      return { code: code.replace(table, () => lean), map: null };
    },
  };
}
