const vec3 FOG = vec3(0.012, 0.005, 0.04);

// The room fades away at its sides, so that no window is wide enough to show its ends.
float fogAt(vec3 place) {
  return smoothstep(5.0, 10.0, abs(place.x));
}
