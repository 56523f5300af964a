// A mirror of small flat tiles, each tipped its own way. Without a reflection it mirrors only the sky.
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
uniform float time;
varying vec3 vPosition;
varying vec4 vHaze;

void main() {
  vec3 ray = vPosition - cameraPosition;
  float range = length(ray);
  ray /= range;
  vec2 size = vec2(0.7, 0.3) * (range > 150.0 ? 9.0 : range > 85.0 ? 4.0 : range > 45.0 ? 2.0 : 1.0);
  vec2 tile = floor(vPosition.xz / size);
  float luck = hash21(tile);
  float tip = 0.3 * sin(tile.y * 0.9 + 2.0 * sin(tile.x * 0.33 + tile.y * 0.4) + time * 0.9 + 2.4 * luck);
  vec3 image = air(vec3(ray.x, abs(ray.y) + 0.1 * tip, ray.z));
  float crest = max(tip * 3.3, 0.0);
  crest *= crest;
  // The sun's path across the water.
  float aside = ray.x * SUN.z - ray.z * SUN.x;
  image += vec3(1.5, 0.55, 0.12) * crest * max(1.0 - aside * aside * 420.0, 0.0) * max(1.0 + 4.0 * ray.y, 0.0);
  vec3 colour = vec3(0.002, 0.011, 0.024) + vec3(0.003, 0.011, 0.02) * crest;
#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) {
    vec4 seen = reflectionMatrix * vec4(vPosition, 1.0);
    vec2 ripple = vec2((luck - 0.5) * 0.008, tip * 0.035) * min(range / 55.0, 45.0 / range);
    vec3 mirrored = min(texture2D(reflection, seen.xy / seen.w * 0.5 + 0.5 + ripple).rgb, vec3(0.7, 0.25, 0.2) + 2.5 * crest);
    image = mix(image, mirrored, 0.75);
  }
  colour += pointLight(vPosition, vec3(0.0, 1.0, 0.0)) * (0.012 + 0.1 * crest);
#endif
  float glance = 1.0 - abs(ray.y + tip * 0.14);
  colour += image * (0.2 + 0.6 * glance * glance * glance);
  gl_FragColor = vec4(mix(colour, vHaze.rgb, 0.5 * vHaze.a), 1.0);
}
