// Chrome: the lit playfield below a dark horizon, and hard-edged lamps above it. They are bigger and
// brighter than those that other metal sees, which makes the ball the whitest thing on the table.
// Below 1 for the copy that shows through whatever stands in front of the ball.
uniform float opacity;
varying vec3 vPosition;
varying vec3 vNormal;

// The playfield as a mirror above it sees it.
vec3 floorSeen(vec3 from, vec3 ray, float blur) {
  vec2 place = from.xy + ray.xy * max(from.z, 1.0) / max(-ray.z, 0.04);
  vec2 uv = groundUv(place);
  vec3 lamps = lampLight(place);
  return (textureLod(art, uv, blur).rgb + 0.025) * lightOnFloor(place, textureLod(floorLight, uv, 0.0), lamps) + lamps * 0.12;
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(cameraPosition - vPosition);
  vec3 ray = reflect(-toEye, normal);
  float blur = 0.015 + length(perPixel(ray)) * 0.25;

  // It sees its own shadow underneath it.
  vec3 below = (min(floorSeen(vPosition, ray, 2.0), 0.5) + 0.08) * 1.7 * smoothstep(0.0, 0.3, -ray.z) * (1.0 - 0.9 * smoothstep(0.6, 0.9, -ray.z));
  // Over pale paint it would be lost in its own reflection, so there it is darker below and at its edge.
  float onPale = smoothstep(0.2, 0.3, dot(textureLod(art, groundUv(vPosition.xy), 6.0).rgb, vec3(0.5, 0.5, 0.0)));
  below = mix(below, vec3(0.1, 0.12, 0.17) * below.r, 0.85 * onPale);
  float rise = smoothstep(0.1, 0.55, ray.z);
  vec3 sky = mix(vec3(0.005, 0.006, 0.012), vec3(1.9, 2.2, 2.8), rise * rise);
  sky *= 1.0 - 0.97 * (1.0 - smoothstep(0.07 - blur, 0.07 + blur, abs(ray.x - 0.4))) * smoothstep(0.2, 0.4, ray.z);
  sky += 12.0 * panel(ray.xy + vec2(0.3, 0.2), vec2(0.3, 0.36), blur) * step(0.3, ray.z);
  vec3 colour = mix(below, sky, smoothstep(-blur, blur, ray.z - 0.06));
  // The bulbs around the table, strung along its horizon.
  colour += bulbColour * 2.0 * smoothstep(0.45, 0.9, sin(angleOf(ray.xy) * 7.0 + vPosition.x * 0.02)) * strip(ray.z - 0.1, 0.035, blur);
  // A thin line of light keeps its outline over dark paint.
  float edge = smoothstep(0.18, 0.5, fresnel(normal, toEye) * (1.0 + 14.0 * onPale));
  colour = mix(colour, vec3(0.9, 1.0, 1.25) * (1.0 - onPale), edge);
  gl_FragColor = vec4(colour, opacity);
}
