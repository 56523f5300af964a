// Where the ball struck, and 1 if that was an end wall.
attribute vec4 place;
// How far it has spread, from 0 to 1, and how hard it was.
attribute vec4 hit;
varying vec3 vPosition;
varying vec2 vOffset;
varying vec2 vHit;

void main() {
  vOffset = position.xy;
  vHit = hit.xy;
  vec2 offset = position.xy * (1.0 + 0.9 * hit.y);
  vPosition = place.xyz + vec3(offset.x * (1.0 - place.w), offset.x * place.w, offset.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
