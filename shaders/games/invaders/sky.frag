// Stars, a nebula and an aurora, on a dome. It is quiet behind the play, and rich to either side.
varying vec3 vPosition;

float stars(vec2 place, float density) {
  vec2 cell = floor(place * density);
  vec2 centre = 0.25 + 0.5 * vec2(hash21(cell + 3.0), hash21(cell + 9.0));
  float span = length(fract(place * density) - centre) / density;
  float pixel = max(perPixel(place.y), 0.0007);
  float twinkle = 0.7 + 0.3 * sin(time * 2.0 + hash21(cell) * 400.0);
  return step(0.93, hash21(cell)) * hash21(cell + 5.0) * gaussian(span, pixel * 0.8) * twinkle * min(1.0, 0.0015 / pixel);
}

// A wavy hem, with rays that fade upward from it.
vec3 aurora(vec2 place, float curtain) {
  float across = place.x + place.y * 0.22;
  float sway = 0.03 * sin(across * 9.0 + curtain * 2.4 + time * 0.25);
  float hem = 0.09 + curtain * 0.065 - across * (0.08 + curtain * 0.04) + sway;
#ifdef IS_SIMPLE
  // The same for every curtain, so that it is worked out once.
  float up = place.y - hem - 0.02;
  float rays = 0.25 + valueNoise(vec2(across * 60.0, time * 0.3));
#else
  float up = place.y - hem - 0.04 * valueNoise(vec2(across * 9.0 - time * 0.1, curtain * 5.0));
  float rays = 0.25 + 2.0 * valueNoise(vec2(across * 75.0 + curtain * 9.0, time * 0.3)) * valueNoise(vec2(across * 13.0 + time * 0.15, curtain));
#endif
  vec3 hue = mix(vec3(0.01, 0.42, 0.22), vec3(0.16, 0.04, 0.5), smoothstep(0.0, 0.12, up));
  return hue * rays * smoothstep(-0.01, 0.01, up) * exp(-max(up, 0.0) * 17.0);
}

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec2 place = vec2(angleOf(vec2(-ray.z, ray.x)), ray.y);
  float altitude = max(place.y, 0.0);
  vec3 colour = mix(vec3(0.003, 0.005, 0.024), hazeColour(), exp(-altitude * 11.0));
  colour += vec3(0.06, 0.022, 0.15) * pow(clouds(place * 5.0), 3.0) * smoothstep(0.0, 0.1, altitude);
  colour += vec3(0.75, 0.85, 1.1) * (stars(place, 60.0) * 1.6 + stars(place, 150.0) * 0.5) * smoothstep(0.03, 0.3, altitude);
  float auroraShare = 0.06 + 0.95 * smoothstep(0.18, 0.5, -place.x);
  vec3 curtains = aurora(place, 0.0) + aurora(place, 1.0) + aurora(place, 2.0);
  colour += curtains * auroraShare * (1.0 - 0.4 * ruin);
  gl_FragColor = vec4(colour, 1.0);
}
