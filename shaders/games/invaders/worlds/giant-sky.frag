// The rings are circles about a point far below the horizon.
const vec2 RINGS_MIDDLE = vec2(0.2, -0.46);
const vec2 MOON = vec2(0.215, 0.115);

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec2 place = skyMap(ray);
  vec2 square = squared(place, 420.0);
  vec3 colour = air(ray) + stars(place, 0.002) * clamp(ray.y * 1.5 - 0.3, 0.0, 0.4);
  float across = (distance(square, RINGS_MIDDLE) - 0.63) / 0.11;
  if (across > 0.0 && across < 1.0) {
    float density = (0.3 + 0.7 * hash21(vec2(floor(across * 19.0), 3.0))) * step(0.04, abs(across - 0.66));
    vec3 ice = mix(vec3(0.15, 0.075, 0.05), vec3(0.06, 0.06, 0.11), across);
    colour += ice * density * clamp(ray.y * 6.0, 0.0, 1.0) * max(0.6 - 1.9 * place.x, 0.3);
  }
  vec2 onMoon = (square - MOON) / 0.022;
  if (dot(onMoon, onMoon) < 1.0) colour = air(ray) + vec3(0.3, 0.2, 0.15) * smoothstep(0.85, 1.5, distance(onMoon, vec2(0.6, 0.25)));
  colour += vec3(2.4, 1.7, 0.8) * step(distance(square, skyMap(SUN)), 0.012);
  gl_FragColor = vec4(colour, 1.0);
}
