import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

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
