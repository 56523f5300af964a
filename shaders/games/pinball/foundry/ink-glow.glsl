// Ink with no blue in it is hot. Iron, brass, copper and warning paint all have a little, so they stay dark.
vec3 inkGlow(vec3 ink, vec2 place) {
  float heat = ink.r - 14.0 * ink.b - 0.08;
  if (heat <= 0.0) return vec3(0.0);
#ifdef IS_SIMPLE
  float flow = 0.3 + abs(fract(place.y * 0.02 + place.x * 0.01 + time * 0.2) - 0.5);
#else
  float flow = churn(place * vec2(0.16, 0.1));
#endif
  return ink * heat * vec3(0.6 + 1.8 * flow, 0.5 + 1.8 * flow * flow, 0.0);
}
