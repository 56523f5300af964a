// Signs that face the camera. Most are inked, to read over any floor. The output is premultiplied.
varying vec2 vOffset;
varying float vShape;
varying vec4 vInk;

float star(vec2 at, float tips, float inner) {
  float between = abs(fract(angleOf(at.yx) * tips / 6.283 + 0.5) - 0.5) * 2.0;
  return (length(at) - 0.78 * inner / mix(inner, 1.0, between)) * 0.7;
}

// The signed distance to a shape's edge, near enough.
float edgeOf(int shape, vec2 at) {
  vec2 folded = vec2(abs(at.x), at.y);
  if (shape == HEART) {
    float point = max((folded.x - at.y - 0.72) * 0.707, (folded.x + at.y - 0.5) * 0.707);
    return min(length(folded - vec2(0.31, 0.19)) - 0.42, max(point, at.y - 0.2));
  }
  if (shape == STAR) return star(at, 5.0, 0.5);
  if (shape == BURST) return star(at, 9.0, 0.55) * 2.5;
  if (shape == ARROW) return max(folded.x * 0.85 - at.y * 0.53 - 0.36, at.y - 0.35 - 0.3 * folded.x);
  if (shape == ALERT)
    return min(length(at + vec2(0.0, 0.58)) - 0.17, max(folded.x - 0.12 - 0.13 * at.y, abs(at.y - 0.28) - 0.47));
  if (shape == DROP || shape == FLAME)
    return min(length(at + vec2(0.0, 0.25)) - 0.42, max(folded.x * 0.9 + at.y * 0.42 - 0.31, -0.1 - at.y));
  if (shape == PAPER) return max(folded.x - 0.75, abs(at.y) - 0.4);
  return length(at) - 0.7;
}

void main() {
  int shape = int(round(vShape));
  float radius = length(vOffset);
  float pixel = length(perPixel(vOffset)) * 0.5;
  float edge = edgeOf(shape, vOffset);
  float fill = 1.0 - smoothstep(-pixel, pixel, edge);
  vec4 colour = vec4(vInk.rgb * fill * (1.0 + 0.35 * vOffset.y), 1.0 - smoothstep(-pixel, pixel, edge - 0.17));
  if (shape == GLOW) {
    colour = vec4(vInk.rgb, 0.6) * (1.0 - smoothstep(0.3, 1.0, radius));
  } else if (shape == BUBBLE) {
    colour = vec4(vInk.rgb, 0.5) * smoothstep(0.78, 1.0, radius) * (1.0 - smoothstep(0.96 - pixel, 0.96 + pixel, radius));
  } else if (shape == PUFF) {
    colour = vec4(vInk.rgb * (1.0 + 0.3 * vOffset.y), 1.0) * (1.0 - smoothstep(0.5, 0.85, radius));
  } else if (shape == FLAME) {
    colour = vec4(mix(vInk.rgb * vec3(0.8, 0.2, 1.0), vec3(2.4, 1.5, 0.2), smoothstep(0.03, 0.34, -edge)), 1.0) * fill;
  } else if (shape == PAPER) {
    colour.a = fill;
  } else if (shape == BURST) {
    colour.rgb = mix(colour.rgb, vec3(1.6), 1.0 - smoothstep(-pixel, pixel, edge + 0.3));
  }
  gl_FragColor = colour * vInk.a;
}
