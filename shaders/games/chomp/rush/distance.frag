// What lies far below a board. The backdrop blurs it.
varying vec3 vPosition;

float clouds(vec2 place) {
  return 0.55 * valueNoise(place) + 0.3 * valueNoise(place * 2.3 + 7.0) + 0.15 * valueNoise(place * 5.1);
}

void main() {
  vec2 place = vPosition.xy;
  vec2 drifting = place * 0.16 + vec2(time * 0.04, 0.0);
  float cloud = clouds(drifting);
  float far = smoothstep(0.0, 42.0, place.y);
#if defined(SUNSET)
  float lit = smoothstep(-0.08, 0.16, cloud - clouds(drifting + vec2(0.1, 0.25)));
  vec3 sun = mix(vec3(0.42, 0.04, 0.16), vec3(0.75, 0.2, 0.04), far);
  vec3 colour = mix(vec3(0.05, 0.01, 0.1), sun, lit * (0.3 + 0.7 * cloud));
#elif defined(VOID)
  vec3 colour = mix(vec3(0.02, 0.06, 0.4), vec3(0.35, 0.02, 0.4), valueNoise(place * 0.07)) * pow(cloud, 4.0);
#elif defined(FROST)
  float aurora = gaussian(sin(place.x * 0.12 + place.y * 0.17 + cloud * 4.0), 0.45);
  vec3 colour = vec3(0.03, 0.06, 0.12) * (0.4 + cloud) + mix(vec3(0.01, 0.26, 0.17), vec3(0.08, 0.08, 0.3), far) * aurora;
#elif defined(BRASS)
  vec2 cell = floor(place / 9.0);
  vec2 offset = place - (cell + 0.5) * 9.0;
  float turning = angleOf(offset) + time * 0.2 * (mod(cell.x + cell.y, 2.0) * 2.0 - 1.0);
  float radius = length(offset);
  float gear = step(radius, 4.1 + 0.35 * sign(sin(turning * 12.0))) * max(step(1.0, abs(radius - 2.1)), step(0.5, sin(turning * 5.0)));
  vec3 colour = mix(vec3(0.4, 0.09, 0.01) * cloud * cloud, vec3(0.035, 0.02, 0.008), gear);
#else
  float shafts = pow(valueNoise(vec2(place.x * 0.45 + place.y * 0.2, time * 0.15)), 2.0);
  vec3 colour = vec3(0.002, 0.025, 0.06) + vec3(0.005, 0.16, 0.2) * (shafts + 0.4) * cloud * (0.4 + far);
#endif
  gl_FragColor = vec4(colour * (1.0 - 0.5 * power), 1.0);
}
