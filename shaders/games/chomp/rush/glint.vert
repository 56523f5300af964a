// Its middle and radius, and its colour and form: 0 is a soft light, 1 a glint, and 2 a bubble.
attribute vec4 place;
attribute vec4 ink;
varying vec2 vOffset;
varying vec4 vInk;

void main() {
  vec3 middle = place.xyz;
  vOffset = position.xy;
  vInk = ink;
#ifdef DRIFT
  // A mote rises or falls through its place, and fades at both ends.
  float share = fract(time * 0.12 + hash21(place.xy));
  middle += vec3(0.3 * sin(share * 9.0 + place.y), 0.0, (share - 0.5) * DRIFT);
  vInk.rgb *= sin(share * 3.14159);
#endif
  gl_Position = projectionMatrix * (viewMatrix * modelMatrix * vec4(middle, 1.0) + vec4(position.xy * place.w, 0.0, 0.0));
}
