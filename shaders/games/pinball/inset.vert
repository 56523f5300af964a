// A square that is fixed to the window.
// Its centre and half its size, in clip space.
uniform vec4 place;
varying vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = vec4(place.xy + position.xy * place.zw, 0.0, 1.0);
}
