// A square that faces the camera: its middle and radius, its colour and shape, and its tail and dimming.
attribute vec4 place;
attribute vec4 ink;
attribute vec4 tail;
uniform float depthShare;
// The place within it, its dimming and its radius.
varying vec4 vAt;
varying vec4 vInk;

void main() {
  vec4 head = viewMatrix * vec4(place.xyz, 1.0);
  vec3 back = mat3(viewMatrix) * tail.xyz;
  vec2 along = length(back.xy) > 1e-4 ? normalize(back.xy) : vec2(1.0, 0.0);
  head.xyz += back * (position.x * 0.5 + 0.5);
  head.xy += (along * position.x + vec2(-along.y, along.x) * position.y) * place.w;
  vAt = vec4(position.xy, tail.w, place.w);
  vInk = ink;
  gl_Position = projectionMatrix * head;
  gl_Position.z = mix(-gl_Position.w, gl_Position.z, depthShare);
}
