// A column of light, and a pointer with a dark edge that reads over the brightest part of the table.
uniform float time;
varying vec2 vOffset;
varying float vHeight;

const vec3 BEAM = vec3(0.16, 0.1, 0.022);
const vec3 LIT_FACET = vec3(2.6, 1.75, 0.25);
const vec3 SHADED_FACET = vec3(1.7, 0.7, 0.03);
const float POINTER_HEIGHT = 27.0;
const float EDGE = 4.5;

// Signed, from the edge of an arrowhead that stands on its tip at the origin.
float outsidePointer(vec2 point) {
  vec2 folded = vec2(abs(point.x), point.y);
  float notch = dot(folded, vec2(-0.4, 0.92)) - 0.68 * POINTER_HEIGHT;
  return max(dot(folded, vec2(0.83, -0.56)), notch);
}

void main() {
  float rise = vOffset.y / vHeight;
  float halfWidth = mix(19.0, 11.0, rise);
  float across = 1.0 - smoothstep(0.75, 1.0, abs(vOffset.x) / halfWidth);
  float rims = 0.45 + pow(min(1.0, abs(vOffset.x) / halfWidth), 3.0) * 1.6;
  float along = smoothstep(-0.1, 0.0, rise) * (1.0 - smoothstep(0.25, 1.0, rise));
  float ripple = 0.75 + 0.25 * sin(vOffset.y * 0.45 + time * 9.0);
  vec3 light = BEAM * across * rims * along * ripple;

  vec2 fromTip = vOffset - vec2(0.0, vHeight - POINTER_HEIGHT + 4.0 * sin(time * 6.3));
  float outside = outsidePointer(fromTip);
  float pixel = perPixel(outside);
  float cover = 1.0 - smoothstep(EDGE - pixel, EDGE + pixel, outside);
  float face = 1.0 - smoothstep(-pixel, pixel, outside);
  vec3 gold = mix(LIT_FACET, SHADED_FACET, smoothstep(-pixel, pixel, fromTip.x));
  gl_FragColor = vec4(mix(light, gold * face, cover), cover);
}
