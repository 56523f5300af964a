// Its centre and half its height.
attribute vec4 place;
// Its colour, and one bit for each segment that is lit.
attribute vec4 look;
varying vec2 vOffset;
varying vec4 vLook;

void main() {
  vOffset = position.xy * vec2(0.7, 1.15);
  vLook = look;
  vec3 corner = vec3(vOffset.x + vOffset.y * 0.08, 0.0, vOffset.y) * place.w;
  gl_Position = projectionMatrix * viewMatrix * modelMatrix * vec4(place.xyz + corner, 1.0);
}
