varying vec2 vOffset;
varying vec3 vTint;

void main() {
  float radius = length(vOffset);
  float wave = smoothstep(0.7, 0.96, radius) * (1.0 - smoothstep(0.96, 1.0, radius));
  gl_FragColor = vec4(vTint * wave * wave, 1.0);
}
