// Multiplies the playfield: a shadow thrown by the lamp, a darker one where the caster touches, and, for a ball, dimming all around it.
varying vec2 vOffset;
varying vec2 vToLamp;
varying vec4 vShape;
varying float vHeight;

float outside(vec2 point) {
  float along = clamp(point.x, 0.0, vShape.z);
  return distance(point, vec2(along, 0.0)) - mix(vShape.x, vShape.y, along / max(vShape.z, 1.0));
}

void main() {
  float thrown = min(outside(vOffset + vToLamp * vHeight * 0.8), outside(vOffset + vToLamp * (vHeight + 6.0)));
  float gap = outside(vOffset);
  float nearness = 1.0 - smoothstep(14.0, 40.0, vHeight);
  float shade = mix(0.5 - 0.28 * nearness, 1.0, smoothstep(-3.0, 3.5, thrown));
  shade *= 1.0 - 0.85 * nearness * (1.0 - smoothstep(-4.0, 12.0, gap));
  gl_FragColor = vec4(vec3(shade * (1.0 - vShape.w * (1.0 - smoothstep(8.0, DIMMED, gap)))), 1.0);
}
