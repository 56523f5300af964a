// The painted floor, lit by the pieces, with the train's ribbon and the board's forces drawn on it.
uniform sampler2D painting;
uniform sampler2D glows;
uniform vec3 markings;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;
varying vec4 vLight;

float downhillArrows(vec2 place, float pixel) {
  float across = dot(place, slope.yx) / 4.0 + 0.5;
  float sideways = abs(fract(across) - 0.5) * 4.0;
  float along = dot(place, slope.xy) - slope.w + sideways * 0.8 + floor(across) * 2.0;
  float behind = fract(-along / 4.0) * 4.0;
  float arrow = within(behind - 0.3, 0.2, pixel) + 0.4 * within(behind - 0.85, 0.12, pixel);
  return arrow * within(sideways, 0.85, pixel) * slope.z;
}

// Streaks run in along the lines of its pull, over rings that show the funnel, to a dark throat.
vec3 withWell(vec3 colour, vec2 offset, float swirl, float pixel) {
  float radius = max(length(offset), 0.01);
  float lanes = (angleOf(offset) + swirl * log(radius)) / 6.28319 * 28.0;
  float lane = mod(floor(lanes), 28.0);
  float tail = fract(sqrt(radius) * 1.1 + flow.x + lane * lane * 0.381);
  float across = (fract(lanes) - 0.5) * radius * 0.224 / sqrt(1.0 + swirl * swirl);
  float streak = within(across, 0.05 * (1.0 - tail), pixel) * (1.0 - tail) * (1.0 - tail) * smoothstep(0.0, 0.05, tail);
#ifdef IS_SIMPLE
  float rings = 0.0;
#else
  float rings = within((fract(log(radius) * 3.0) - 0.5) * radius / 3.0, 0.015, pixel) * gaussian(radius, 3.2);
#endif
  float arms = smoothstep(0.0, 0.5, abs(fract(lanes * 3.0 / 28.0 - sign(swirl) * flow.x) - 0.5));
  float haze = mix(0.5, arms * arms * 1.2, min(abs(swirl), 1.0)) * gaussian(radius - 1.0, 2.2 + 2.0 * min(abs(swirl), 1.0));
  float reach = gaussian(radius, 5.0 + 2.5 * min(abs(swirl), 1.0));
  vec3 current = markings * (streak * reach * flow.y * 0.9 + rings * 0.7 + haze * 0.25 * flow.y);
  colour = max(colour, evenedOut(colour + current * (1.0 - 0.5 * power), 0.0, 0.19));
  colour *= smoothstep(0.7, 0.85, radius);
  if (radius > 1.7) return colour;
  return colour + (markings + 0.25) * (gaussian(radius - 0.85, 0.05) * 1.6 + gaussian(radius - 0.95, 0.25) * 0.25) * (0.3 + flow.y);
}

void main() {
  vec2 place = vPosition.xy;
  vec2 onBoard = place / (2.0 * HALF_BOARD) + 0.5;
  float pixel = length(perPixel(place)) * 0.5;
  vec3 paint = texture2D(painting, onBoard).rgb;
  vec4 glow = texture2D(glows, onBoard);
  vec3 pool = glow.rgb * glow.rgb;
  float grain = min(dot(paint, vec3(0.33)), 0.04);
  vec3 colour = paint * vLight.a + grain * (vLight.rgb + pool * 13.0) + pool * 0.09;

  if (slope.z > 0.0) colour += markings * downhillArrows(place, pixel) * 0.24;
  // Light never lifts the floor so far that it would flash between the pieces that run over it.
  colour = evenedOut(colour * 1.3, 0.0, 0.085 + paint.g * paint.g * 2.0);
#if WELL_COUNT > 0
  for (int index = 0; index < WELL_COUNT; index++)
    colour = withWell(colour, wrapped(place - wells[index].xy), wells[index].z, pixel);
#endif

  float fromBank = (1.0 - glow.a) * GLOW_RADIUS - RIBBON_RADIUS;
  // The far bank is dim, since it shows only in the gaps between ghosts, and would flicker.
  float isNear = smoothstep(-0.5, 0.0, dFdy(glow.a) / perPixel(glow.a));
  float bank = within(fromBank, 0.04, pixel) * (0.35 + 0.45 * isNear) + step(fromBank, 0.0) * exp(min(fromBank, 0.0) * 7.0) * 0.15;
  colour += pool / max(glow.a * glow.a, 0.1) * bank * 1.1;

#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) {
    vec4 seen = reflectionMatrix * vec4(vPosition, 1.0);
    vec2 spot = seen.xy / seen.w * 0.5 + 0.5;
    // What is painted pale, such as ice, mirrors more.
    for (float tap = -1.0; tap <= 1.0; tap++)
      colour += min(texture2D(reflection, spot + vec2(0.001, 0.004) * tap).rgb, 2.0) * (0.01 + min(paint.g, 0.1) * 0.3);
  }
#endif
  gl_FragColor = vec4(colour, 1.0);
}
