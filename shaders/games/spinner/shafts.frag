// Sunlight that fans down through the water.
uniform vec2 source;
varying vec3 vPosition;

void main() {
  vec2 fromSource = vPosition.xy - source;
  float slope = fromSource.x / max(-fromSource.y, 1e-3);
  float height = smoothstep(-16.0, 14.0, vPosition.y) * (1.0 - smoothstep(20.0, 36.0, vPosition.y));
  float light = shafts(slope * 1.5) * height * height * gaussian(slope, 0.85);
  gl_FragColor = vec4(waterLight * vec3(0.05, 0.27, 0.31) * light, 1.0);
}
