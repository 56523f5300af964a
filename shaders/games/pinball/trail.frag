varying vec2 vShape;

const vec3 HEAD = vec3(0.3, 1.0, 2.0);
const vec3 TAIL = vec3(0.5, 0.2, 1.7);

void main() {
  float core = max(0.0, 1.0 - vShape.x * vShape.x);
  float brightness = max(0.0, vShape.y);
  gl_FragColor = vec4(mix(TAIL, HEAD, brightness) * brightness * core * core, 1.0);
}
