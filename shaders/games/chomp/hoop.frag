varying vec2 vOffset;
varying vec3 vTint;

void main() {
  float radius = length(vOffset);
  float swirl = sin(angleOf(vOffset) * 5.0 + radius * 14.0 - time * 12.0);
  float film = pow(radius, 3.0) * (1.0 - smoothstep(0.85, 0.9, radius)) * (0.55 + 0.4 * swirl);
  gl_FragColor = vec4(vTint * (gaussian(radius - 0.88, 0.05) * 3.0 + film * 0.6), 1.0);
}
