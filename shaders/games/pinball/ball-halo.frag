// The table dims around the ball, and a glow hugs it. That sets it off from any lamp behind it.
varying vec2 vOffset;

const vec3 GLOW = vec3(0.7, 1.3, 2.3);

void main() {
  float radius = length(vOffset);
  float dimming = 0.9 * (1.0 - smoothstep(1.2, HALO_RADII, radius));
  float glow = 1.0 - smoothstep(0.45, 1.85, radius);
  gl_FragColor = vec4(GLOW * glow * glow * glow, dimming);
}
