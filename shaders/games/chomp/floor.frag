// Tiles, and the markings on them.
// How far the tilt has carried things, and how steep it is.
uniform vec2 slope;
uniform sampler2D reflection;
uniform mat4 reflectionMatrix;
uniform float reflectionStrength;
varying vec3 vPosition;
varying vec3 vLight;
varying vec4 vTile;

float markings(vec2 place, float pixel) {
  float radius = length(place);
  float dashes = step(0.0, sin(angleOf(place) * 24.0 + time * 0.8));
  float centre = within(radius - 3.2, 0.03, pixel) + within(radius - 2.9, 0.07, pixel) * dashes * 0.6;
  float fromPad = length(vec2(abs(place.x) - HALF_WIDTH / 2.0, place.y));
  float pads = within(fromPad - 1.3, 0.03, pixel) + within(fromPad, 0.14, pixel);
  return centre + pads + within(place.x, 0.025, pixel) * step(3.2, radius);
}

float downhillArrows(vec2 place) {
  float across = abs(mod(place.x, 4.0) - 2.0);
  float slant = mod(place.y + slope.x - across * 0.9, 4.0) - 2.0;
  return gaussian(slant, 0.16) * (1.0 - smoothstep(0.6, 0.8, across)) * slope.y;
}

vec3 mirrored(float tileShade) {
  vec4 seen = reflectionMatrix * vec4(vPosition, 1.0);
  vec2 spot = seen.xy / seen.w * 0.5 + 0.5 + (tileShade - 0.5) * 0.003;
  vec3 image = vec3(0.0);
  for (float tap = -1.0; tap <= 1.0; tap++) {
    image += min(texture2D(reflection, spot + vec2(0.001, 0.004) * tap).rgb, 3.0);
  }
  return image * 0.05;
}

void main() {
  vec2 place = vPosition.xy;
  float pixel = length(perPixel(place)) * 0.5;
  float wall = fromCellWall(vTile.xy);
  float tileShade = vTile.z;
  float seam = within(wall, 0.02, pixel);
  float bevel = gaussian(wall - 0.06, 0.025) * (0.55 + vTile.y);
  vec3 house = houseLight();
  vec3 light = vLight + portalColour(place) * exp(-inset(place) * 1.1) * 0.28;

  vec3 colour = light * ((0.4 + 0.3 * tileShade + 0.14 * gaussian(wall - 0.2, 0.02)) * (1.0 - seam * 0.88) + bevel);
  colour += (light + house * 1.6) * (markings(place, pixel) + downhillArrows(place) * 1.5);
  colour += (house * 0.35 + 0.01) * vTile.w * (0.5 + tileShade) * (1.0 - seam);
#ifndef IS_SIMPLE
  if (reflectionStrength > 0.0) colour += mirrored(tileShade) * (1.0 - seam * 0.8);
#endif
  gl_FragColor = vec4(colour, 1.0);
}
