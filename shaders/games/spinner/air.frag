varying vec2 vOffset;
varying float vStrength;

void main() {
  float radius = length(vOffset);
  // A bead of a few pixels has no room for a rim, and blurs into a dot.
  float blur = perPixel(vOffset.x);
  float rim = smoothstep(0.6 - blur, 0.85, radius) * (1.0 - smoothstep(0.9 - blur, 1.0, radius));
  float glint = 1.0 - smoothstep(0.05, 0.3, distance(vOffset, vec2(-0.3, 0.35)));
  gl_FragColor = vec4(vec3(0.3, 0.7, 0.85) * (rim * 0.75 + glint) * vStrength, 1.0);
}
