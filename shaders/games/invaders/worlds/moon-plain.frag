// Tiles of dust, with a shallow pit in some of the larger squares. The sun is to the right.
varying vec3 vPosition;
varying vec4 vHaze;

void main() {
  float range = cameraPosition.z - vPosition.z;
  float size = range > 90.0 ? 2.0 : range > 45.0 ? 0.8 : 0.4;
  vec2 tile = floor(vPosition.xz / size);
  vec2 plot = tile * size / 8.0;
  float luck = hash21(floor(plot));
  vec2 inPit = (fract(plot) - 0.35 - 0.3 * fract(luck * vec2(7.0, 13.0))) / (0.08 + 0.22 * luck);
  float reach = dot(inPit, inPit);
  float shade = 0.88 + 0.24 * hash21(tile);
  shade *= reach < 1.0 ? 0.65 - 0.5 * inPit.x : reach < 1.6 ? 1.2 + 0.2 * inPit.x : 1.0;
  vec3 colour = vec3(0.028, 0.034, 0.058);
#ifndef IS_SIMPLE
  shade *= 0.7 + 0.6 * valueNoise(plot * 0.6);
  colour += pointLight(vPosition, vec3(0.0, 1.0, 0.0)) * 0.14;
#endif
  gl_FragColor = vec4(mix(colour * shade, vHaze.rgb, vHaze.a), 1.0);
}
