// Screen-printed inks are bold: the light ones are brighter than other paint, and the bulbs veil the dark ones less.
vec3 inkGlow(vec3 ink, vec2 place) {
  vec4 baked = textureLod(floorLight, groundUv(place), 0.0);
  vec3 veil = bulbLight(baked) * bulbColour * 0.022;
  return (ink * (0.2 + 0.34 * baked.g) - veil) * baked.r * baked.r;
}
