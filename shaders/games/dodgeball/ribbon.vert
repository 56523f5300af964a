// A stretch of ribbon that faces the camera. Each end has a place and half a width.
attribute vec4 tail;
attribute vec4 head;
// Its colour, and how white its core is.
attribute vec4 ink;
// The opacity at each end.
attribute vec4 fade;
varying float vAcross;
varying float vOpacity;
varying vec4 vInk;

void main() {
  float share = 0.5 + 0.5 * position.x;
  vec4 point = mix(tail, head, share);
  vec3 across = normalize(cross(cameraPosition - point.xyz, head.xyz - tail.xyz) + 1e-6);
  vAcross = position.y;
  vOpacity = mix(fade.x, fade.y, share);
  vInk = ink;
  gl_Position = projectionMatrix * viewMatrix * vec4(point.xyz + across * position.y * point.w, 1.0);
}
