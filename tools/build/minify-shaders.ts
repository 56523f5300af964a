import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { shortenLocals } from './shader-locals.ts';

/** A directive keeps its own line. Spaces stay between two signs, as in `a - -b`. */
export function minifyShader(source: string): string {
  return shortenLocals(source.replace(/\/\/.*/g, ''))
    .split(/^\s*(#.*)$/m)
    .map((part) =>
      part.startsWith('#')
        ? `\n${part}\n`
        : part
            .replace(/\s+/g, ' ')
            .replace(/ ?([(){}[\],;=*/<>?:&|]) ?/g, '$1')
            .replace(/(?<![+-]) ([+-]) ?(?![ +-])/g, '$1')
            .replace(/\b0(?=\.\d*[1-9])|(?<=\d\.)0\b/g, '')
            .trim(),
    )
    .join('')
    .concat('\n');
}

/** Minifies the arcade's own shaders, which the bundler sees only as strings. */
export function minifyShaders(): Plugin {
  return {
    name: 'minify-shaders',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const path = /^(.+\.(?:vert|frag|glsl))\?raw$/.exec(id)?.[1];
      return path && `export default ${JSON.stringify(minifyShader(readFileSync(path, 'utf8')))}`;
    },
  };
}
