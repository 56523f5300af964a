// The night over the rooftop, or with IS_SPACE the planet below the station. The camera looks
// down on the court, so the horizon is lowered into the picture.
uniform float time;
// The heading that is straight ahead, and how far the horizon is lowered.
uniform vec2 outlook;
// The horizon's glow or the planet's air, and the moon or the planet's land.
uniform vec3 air;
uniform vec3 body;
varying vec3 vPosition;

vec2 waves(vec2 place) {
  vec2 ramp = abs(2.0 * fract(place) - 1.0);
  return ramp * ramp * (3.0 - 2.0 * ramp);
}

float clouds(vec2 place) {
#ifdef IS_SIMPLE
  // Waves that bend each other cost a fraction of hashed noise.
  vec2 broad = waves(place * 0.31 + 0.4 * waves(place.yx * 0.17));
  vec2 fine = waves(place.yx * 0.83 + 0.5 * broad);
  return 0.08 + 0.29 * (broad.x + broad.y) + 0.13 * (fine.x + fine.y);
#else
  return 0.58 * valueNoise(place) + 0.28 * valueNoise(place * 2.7) + 0.1 * valueNoise(place * 6.1) + 0.05 * valueNoise(place * 14.0);
#endif
}

float stars(vec2 place, float pixel) {
  vec2 cell = floor(place * 70.0);
  float own = hash21(cell);
  vec2 offset = place - (cell + 0.2 + 0.6 * fract(own * vec2(37.0, 91.0))) / 70.0;
  float size = max(pixel, 0.0007);
  return max(0.0, 1.0 - length(offset) / (size * 1.3)) * pow(own, 9.0) * 0.0016 / size;
}

void main() {
  vec3 ray = normalize(vPosition - cameraPosition);
  ray.xy = turn(outlook.x) * ray.xy;
  vec2 place = vec2(angleOf(ray.yx) * 0.87, ray.z + outlook.y);
  float pixel = perPixel(place.y);
#ifdef IS_SPACE
  const float RADIUS = 0.4;
  const vec3 TO_SUN = vec3(-0.62, 0.72, 0.3);
  vec2 disc = (place - vec2(0.15, -0.325)) / RADIUS;
  float above = length(disc) - 1.0;
  float day = smoothstep(0.15, 0.95, dot(normalize(disc), TO_SUN.xy) * 0.5 + 0.5);
  vec3 colour;
  if (above < 0.0) {
    vec3 ball = vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0)));
    vec2 map = ball.xy / (0.55 + ball.z) * 7.0 + vec2(time * 0.03, 0.0);
    float land = clouds(map);
    float cloud = smoothstep(0.5, 0.78, clouds(map * vec2(0.9, 2.0) + land * 1.6 + time * 0.01));
    vec3 sea = air * (0.07 + 0.2 * smoothstep(0.4, 0.54, land));
    colour = mix(mix(sea, body * (1.0 - land), smoothstep(0.53, 0.55, land)), vec3(0.75), cloud);
    colour *= 0.03 + 0.5 * max(dot(ball, TO_SUN), 0.0);
    colour += air * day * pow(1.0 - ball.z, 5.0) * 1.3;
  } else {
    float nebula = clouds(place * 7.0 + 3.0);
    colour = vec3(0.003, 0.004, 0.014) + vec3(0.06, 0.015, 0.11) * nebula * nebula * nebula;
    colour += stars(place, pixel) + air * day * (1.2 * exp(-above * 70.0) + 0.12 * exp(-above * 9.0));
  }
  vec2 fromSun = place - vec2(-0.2, 0.02);
  float flare = 0.00003 / (dot(fromSun, fromSun) + 0.00001) + 0.5 * exp(-abs(fromSun.y) * 600.0 - abs(fromSun.x) * 22.0);
  colour += vec3(1.0, 0.8, 0.55) * flare;
#else
  float height = max(place.y, 0.0);
  vec3 colour = vec3(0.006, 0.009, 0.045) + air * (0.42 * exp(-height * 26.0) + 0.05 * exp(-height * 6.0));
  colour *= exp(min(place.y, 0.0) * 9.0);
  colour += stars(place, pixel) * smoothstep(0.03, 0.09, height);
  vec2 fromMoon = (place - vec2(0.197, 0.05)) / 0.032;
  float beyond = length(fromMoon);
  colour += body * 0.2 * exp(-beyond * 0.8);
  if (beyond < 1.1) {
    vec3 face = body * (1.1 - 0.6 * smoothstep(0.4, 0.62, clouds(fromMoon * 1.5 + 7.0)));
    face *= 1.1 - 0.7 * smoothstep(0.3, 1.5, length(fromMoon + vec2(0.35, -0.25)));
    colour = mix(colour, face, clamp((1.0 - beyond) * 0.032 / pixel, 0.0, 1.0));
  }
  float cloud = smoothstep(0.52, 0.8, clouds(place * vec2(9.0, 70.0) + vec2(time * 0.02, 0.0)));
  colour = mix(colour, air * 0.1 + body * 0.3 * exp(-beyond * 0.5), cloud * smoothstep(0.0, 0.04, height) * 0.8);
#endif
  gl_FragColor = vec4(colour, 1.0);
}
