// The night's colours, which the sky and the city share. y is up, and play is in the plane z = 0.
uniform float time;
// From 0 to 1: how much of the city is lost.
uniform float ruin;

// The haze at the horizon, which turns from violet to the colour of fire.
vec3 hazeColour() {
  return mix(vec3(0.075, 0.032, 0.15), vec3(0.15, 0.035, 0.06), ruin);
}

float clouds(vec2 place) {
#ifdef IS_SIMPLE
  return 0.14 + 0.72 * valueNoise(place * 1.3);
#else
  return 0.57 * valueNoise(place) + 0.28 * valueNoise(place * 2.1 + 5.0) + 0.15 * valueNoise(place * 4.3 + 9.0);
#endif
}
