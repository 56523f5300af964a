// Runs a material's fragment shader once for each vertex, and blends the colours across each triangle.
import fragmentShader from '../../../shaders/render/vertex-shaded.frag?raw';
import vertexMain from '../../../shaders/render/vertex-shaded.vert?raw';

export interface Shaders {
  vertexShader: string;
  fragmentShader: string;
}

const VARYING = /(?:centroid )?varying /g;
const DECLARATION = /(?:(?:centroid )?varying|uniform) \w+ (\w+)[^;]*;/g;

/**
 * Both shaders become functions of one vertex shader, and their varyings its globals. The fragment
 * shader must not discard, or use derivatives, and a chunk that both have needs an include guard.
 */
export function shadeVertices(shaders: Shaders): Shaders {
  const declared = new Set<string>();
  const both =
    shaders.vertexShader.replace('void main', 'void placeVertex') +
    shaders.fragmentShader
      .replace('void main', 'void shadeVertex')
      .replaceAll('gl_FragColor', 'vShade')
      .replaceAll('gl_FrontFacing', '(dot(vNormal, cameraPosition - vPosition) > 0.0)');
  const merged = both
    .replace(DECLARATION, (text, name: string) =>
      declared.has(name) ? '' : declared.add(name) && text,
    )
    .replace(VARYING, '');
  return { vertexShader: `centroid varying vec4 vShade;\n${merged}${vertexMain}`, fragmentShader };
}
