// A piece's shadow, outline and timer ring, and the orb's ripples. The output is premultiplied.
varying vec2 vPlace;
varying vec2 vOffset;
varying vec3 vGlow;
varying vec3 vPiece;

const float TAU = 6.2831853;

// It empties clockwise, from the top. Only power's is unbroken: the others are dashed.
float timerRing(float span, float pixel) {
  float share = fract(angleOf(vOffset.yx) / -TAU);
  float dashes = max(step(0.4, fract(share * 14.0)), step(0.25, power));
  return within(span - vPiece.x - 0.62, 0.075, pixel) * step(share + 1e-4, vPiece.y) * dashes;
}

void main() {
  float pixel = length(perPixel(vPlace)) * 0.5;
  float span = length(vOffset);
  float shadow = 0.8 * (1.0 - smoothstep(vPiece.x * 0.6, vPiece.x * 1.1 + 1e-3, span));
  float signs = within(span - vPiece.x, 0.03, pixel) * (1.0 - 0.7 * power) + mix(2.4, 1.2, power) * timerRing(span, pixel);
  float seam = within(fromCellWall(inHoneycomb(vPlace / TILE)), 0.02, pixel);
  float ripples = within(fract(span * 0.9 - time * 0.8) - 0.5, 0.025, pixel);
  signs += vPiece.z * (ripples + seam * 0.7) * gaussian(span - 1.6, 1.0) * 0.8;
  gl_FragColor = vec4(vGlow * signs, shadow);
}
