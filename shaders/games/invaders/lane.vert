// A strip on the field, with level ends: x, y and the half width of its top, and of its foot.
// The spare values are its style and its progress.
attribute vec4 top;
attribute vec4 foot;
attribute vec4 ink;
// Metres from its middle line, its half width, its height on the field, and the share of the way up.
varying vec4 vAt;
varying vec4 vInk;
varying vec2 vForm;

void main() {
  float up = position.y * 0.5 + 0.5;
  vec3 end = mix(foot.xyz, top.xyz, up);
  vAt = vec4(position.x * (end.z + MARGIN), end.z, end.y, up);
  vInk = ink;
  vForm = vec2(top.w, foot.w);
  gl_Position = projectionMatrix * modelViewMatrix * vec4(end.x + vAt.x, end.y, 0.0, 1.0);
}
