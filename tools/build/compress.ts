import { minify } from '@swc/core';
import type { Plugin } from 'vite';

/**
 * SWC goes before the bundler's own minifier, and drops and joins what that leaves. It moves no
 * function to where it is called, which would make a closure at each call.
 */
const COMPRESS = { passes: 2, inline: 0, reduce_funcs: false, reduce_vars: false } as const;

export function compress(): Plugin {
  return {
    name: 'compress',
    apply: 'build',
    renderChunk: {
      order: 'post',
      handler: (code, _chunk, { sourcemap }) =>
        minify(code, {
          module: true,
          ecma: 2022,
          mangle: false,
          compress: COMPRESS,
          sourceMap: Boolean(sourcemap),
        }),
    },
  };
}
