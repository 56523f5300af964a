// The hot core and streak of a lamp, which bloom alone does not give.
varying vec2 vOffset;
varying vec3 vTint;

float spot(vec2 offset) {
  float nearness = max(0.0, 1.0 - length(offset));
  return nearness * nearness;
}

void main() {
  float halo = spot(vOffset * 1.25) * 0.22;
  float core = spot(vOffset * 4.0);
  float streak = spot(vOffset * vec2(1.0, 16.0)) * 0.7;
  gl_FragColor = vec4(vTint * (halo + core + streak), 1.0);
}
