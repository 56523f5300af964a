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
    'float lit(float e,float t){return e - -t*level;}',
    '#endif',
  ]);
});

test('numbers lose only their idle zeros', () => {
  expect(minifyShader('const vec4 A = vec4(0.5 + 10.0, 0.0 - 1.05, 1.0e-3, 100.25);')).toBe(
    'const vec4 A=vec4(.5+10.,0.-1.05,1.0e-3,100.25);\n',
  );
});

test('only locals are renamed, and only where they are in scope', () => {
  const source = `struct Ray { vec3 start; };
uniform vec3 color;
const float e = sqrt(2.5);
vec3 shade(Ray ray, vec3 start) {
  if (start.x > e) { vec3 color = mix(color, ray.start, start), twice = color; return twice; }
  return color;
}
void main() { gl_FragColor.rgb = start; }`;
  expect(minifyShader(source)).toBe(
    'struct Ray{vec3 start;};uniform vec3 color;const float e=sqrt(2.5);' +
      'vec3 shade(Ray ray,vec3 t){if(t.x>e){vec3 n=mix(color,ray.start,t),twice=n;return twice;}return color;}' +
      'void main(){gl_FragColor.rgb=start;}\n',
  );
});
