// The court's walls above their boards: glass, chain-link, or a force field. With
// IS_HIT, it is the patch that a ball has lit. The output is premultiplied.
uniform float time;
varying vec3 vPosition;
#ifdef IS_HIT
varying vec2 vOffset;
// How far it has spread, from 0 to 1, and how hard it was.
varying vec2 vHit;
#endif

// How much of a pixel is covered by lines of this width, at a distance from the nearest.
float wires(float apart, float width, float pixel) {
  return clamp((width - apart) / pixel + 0.5, 0.0, 1.0) * min(1.0, 2.0 * width / pixel);
}

float lattice(vec2 place, float width) {
  vec2 turned = vec2(place.x + place.y, place.x - place.y);
  vec2 apart = abs(fract(turned) - 0.5);
  vec2 pixel = perPixel(turned);
  float sharp = max(wires(apart.x, width, pixel.x), wires(apart.y, width, pixel.y));
  // Too fine to draw, it becomes an even veil and does not shimmer.
  return mix(sharp, width * 3.0, smoothstep(0.15, 0.45, pixel.x));
}

float honeycomb(vec2 place) {
  const vec2 CELL = vec2(1.0, 1.732);
  vec2 one = abs(mod(place, CELL) - CELL * 0.5);
  vec2 other = CELL * 0.5 - one;
  vec2 nearest = dot(one, one) < dot(other, other) ? one : other;
  return wires(0.5 - max(nearest.x, dot(nearest, CELL * 0.5)), 0.02, perPixel(place.x));
}

void main() {
  // One of x and y is the same all along a wall.
  vec2 place = vec2(vPosition.x + vPosition.y, vPosition.z);
  float height = place.y / TOP;
#if defined(IS_GYM)
  vec3 tint = vec3(0.6, 0.8, 1.0);
  float slant = place.x * 0.42 + place.y * 0.3;
  float pattern = smoothstep(0.55, 1.0, sin(slant * 3.0) * sin(slant * 7.0 + 1.0));
  vec4 wall = vec4(tint * (0.008 + 0.03 * pattern + 0.025 * pow(height, 8.0)), 0.2);
  pattern = 0.12;
#elif defined(IS_ROOFTOP)
  vec3 tint = vec3(1.0, 0.85, 0.6);
  float pattern = lattice(place * 2.2, 0.045);
  float floodlit = 0.07 + 0.2 * smoothstep(3.0, 11.0, abs(vPosition.x)) * height;
  vec4 wall = vec4(vec3(0.7, 0.75, 1.0) * floodlit, 0.8) * pattern;
#else
  vec3 tint = vec3(0.15, 0.8, 1.3);
  float pattern = honeycomb(place * 1.25);
  float fade = (1.0 - height) * (1.0 - height);
  float sweep = 0.65 + 0.35 * sin(place.y * 1.5 - time * 1.2 + place.x * 0.4);
  vec4 wall = vec4(tint * (0.5 * pattern * sweep + 0.1 * fade), 0.4) * fade;
#endif
#ifdef IS_HIT
  float radius = length(vOffset);
  float reach = 0.15 + 0.75 * sqrt(max(vHit.x, 0.0));
  float ring = max(0.0, 1.0 - abs(radius - reach) * 14.0);
  float inside = 1.0 - smoothstep(0.0, reach + 0.1, radius);
  float left = (1.0 - vHit.x) * (1.0 - vHit.x) * (0.4 + 0.6 * vHit.y) * step(0.0, place.y);
  wall = vec4(tint * left * (0.7 * ring + inside * (0.2 + 5.0 * pattern)), 0.0);
#endif
  gl_FragColor = wall;
}
