// Its centre on the console, its radius, and 1 for the one that wins.
attribute vec4 place;
// Its colour, and how brightly it is lit.
attribute vec4 ink;
varying vec2 vOffset;
varying vec4 vInk;
varying float vWins;

void main() {
  vOffset = position.xy * 2.5;
  vInk = ink;
  vWins = place.w;
  vec4 corner = vec4(place.xy + vOffset * place.z, 0.0, 1.0);
  gl_Position = projectionMatrix * viewMatrix * modelMatrix * corner;
}
