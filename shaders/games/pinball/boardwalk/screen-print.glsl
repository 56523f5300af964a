// Screen-printed inks are bold: the light ones are brighter than other paint, and the bulbs veil the dark ones less.
vec3 inkGlow(vec3 ink, vec2 place) {
  vec4 baked = textureLod(floorLight, groundUv(place), 0.0);
  vec3 veil = bulbLight(baked) * bulbColour * 0.022;
  // Richer than the ink, because tone mapping washes out what is bright.
  vec3 rich = ink * sqrt(ink / max(max(ink.r, max(ink.g, ink.b)), 1e-4));
  return (rich * keyLight(place) * (0.09 + 0.13 * baked.g) - veil) * baked.r * baked.r;
}
