import { expect, test } from 'vitest';
import { minifyShader } from '../../tools/build/minify-shaders';

test('a minified shader keeps its directives on their own lines, and its signs apart', () => {
  const source = `// Why.
uniform float level;
  #ifdef LIT // Only some.
float lit(float a, float b) {
  return a - -b * level; // Because.
}
#endif
`;
  expect(minifyShader(source).trim().split(/ *\n+/)).toEqual([
    'uniform float level;',
    '#ifdef LIT',
    'float lit(float a,float b){return a - -b*level;}',
    '#endif',
  ]);
});
