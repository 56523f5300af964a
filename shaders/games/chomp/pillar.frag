// Basalt columns far below the board, which sink into a haze.
varying vec3 vPosition;
varying vec3 vModel;
varying vec3 vNormal;
varying float vRim;

void main() {
  vec3 hue = abyssHue(vPosition.xy);
  float isTop = step(0.5, vNormal.z);
  float rim = isTop * gaussian(fromCellWall(vModel.xy / PILLAR_WIDTH) - 0.04, 0.035);
  vec3 stone = hue * (0.05 + 0.2 * abs(vNormal.x) + 0.08 * isTop) * exp(vModel.z * 0.16) + 0.012;
  float depth = clamp((-vPosition.z - 10.0) / 26.0 + length(vPosition.xy) * 0.003, 0.0, 1.0);
  gl_FragColor = vec4(mix(stone + hue * rim * vRim * 2.4, haze(vPosition.xy), depth), 1.0);
}
