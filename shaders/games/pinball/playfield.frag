// Varnished paint, lit by the lamps and shaded by what moves on it.
uniform sampler2D art;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
// Each ball's centre, and each flipper's pivot and tip.
uniform vec3 balls[MOST_BALLS];
uniform vec4 flippers[2];
varying vec3 vPosition;

const vec3 ROOM_LIGHT = vec3(0.4, 0.4, 0.5);
const vec3 BALL_LIGHT = vec3(0.55, 0.85, 1.2);
const vec2 SHADOW_DIRECTION = vec2(0.25, -0.3);

float distanceToLine(vec2 point, vec2 from, vec2 to) {
  vec2 line = to - from;
  return distance(point, from + line * clamp(dot(point - from, line) / max(dot(line, line), 1e-6), 0.0, 1.0));
}

void main() {
  vec2 here = vPosition.xy;
  vec3 light = ROOM_LIGHT + lampLight(here);
  vec3 sheen = light - ROOM_LIGHT;
  float shade = 1.0;
  for (int index = 0; index < 2; index++) {
    float span = distanceToLine(here - SHADOW_DIRECTION * 12.0, flippers[index].xy, flippers[index].zw);
    shade *= mix(0.2, 1.0, smoothstep(7.0, 20.0, span));
  }
  for (int index = 0; index < MOST_BALLS; index++) {
    vec3 ball = balls[index];
    float nearness = max(0.0, 1.0 - distance(vPosition, ball) / 62.0);
    light += BALL_LIGHT * nearness * nearness * 2.5;
    sheen += BALL_LIGHT * nearness * nearness * 14.0;
    float span = distance(here, ball.xy + SHADOW_DIRECTION * ball.z * 0.6);
    shade *= mix(min(1.0, ball.z / 150.0), 1.0, smoothstep(10.0, 20.0, span));
  }
  vec3 colour = (texture2D(art, groundUv(here)).rgb * light + sheen * 0.008) * shade;

#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) {
    vec4 mirrored = reflectionMatrix * vec4(vPosition, 1.0);
    vec3 image = min(texture2D(reflection, mirrored.xy / mirrored.w * 0.5 + 0.5).rgb, 2.0);
    float grazing = fresnel(vec3(0.0, 0.0, 1.0), normalize(cameraPosition - vPosition));
    colour += image * reflectionStrength * (0.07 + 0.3 * grazing);
  }
#endif
  gl_FragColor = vec4(colour, 1.0);
}
