// The light and haze of every world. It follows the constants and the `air` of setting.ts.
// `haze` is where it starts, its density everywhere, its extra density low down, and the height of that.

// Each point light's place and reach, and its colour. The strongest come first.
uniform vec4 lightPlaces[LIGHT_COUNT];
uniform vec3 lightColours[LIGHT_COUNT];

// The haze's colour in front of a place, and how much of the place it hides.
vec4 hazeAt(vec3 place) {
  vec3 ray = place - cameraPosition;
  float range = length(ray);
  float low = exp(-max(place.y - haze.w, 0.0) * 0.07);
  float hidden = 1.0 - exp(-max(range - haze.x, 0.0) * (haze.y + haze.z * low));
  return vec4(min(air(ray / range), hazeLimit) * 0.82, hidden);
}

vec3 hazed(vec3 colour, vec3 place) {
  vec4 mist = hazeAt(place);
  return mix(colour, mist.rgb, mist.a);
}

vec3 pointLight(vec3 place, vec3 normal) {
#ifdef IS_SIMPLE
  const int USED = 3;
#else
  const int USED = LIGHT_COUNT;
#endif
  vec3 light = vec3(0.0);
  for (int index = 0; index < USED; index++) {
    vec3 toLight = lightPlaces[index].xyz - place;
    float span = dot(toLight, toLight) + 1e-4;
    float fall = 1.0 / (1.0 + span / (lightPlaces[index].w * lightPlaces[index].w));
    float facing = max(dot(normal, toLight) * inversesqrt(span) * 0.92 + 0.08, 0.0);
    light += lightColours[index] * fall * fall * facing;
  }
  return light;
}
