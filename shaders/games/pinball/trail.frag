// The smear that a shutter makes of a moving highlight.
varying vec2 vShape;

void main() {
  float core = max(0.0, 1.0 - vShape.x * vShape.x);
  float freshness = max(0.0, vShape.y);
  gl_FragColor = vec4(vec3(0.3, 0.4, 0.56) * freshness * freshness * core * core, 1.0);
}
