// Each fish swims round its school's ring, and beats its tail.
uniform float time;
// The ring's centre and radius.
attribute vec4 ring;
// Where on the ring it starts, radians a second, and its length.
attribute vec3 swimmer;
attribute vec3 tint;
varying vec3 vPosition;
centroid varying vec3 vNormal;
centroid varying vec3 vTint;

void main() {
  float angle = swimmer.x + time * swimmer.y;
  vec3 outward = vec3(cos(angle), 0.0, sin(angle) * 0.4);
  vec3 forward = normalize(vec3(-sin(angle), 0.14 * cos(angle * 3.0), cos(angle) * 0.4));
  forward *= sign(swimmer.y);
  vec3 side = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
  mat3 body = mat3(forward, cross(side, forward), side);
  float tail = max(0.25 - position.x, 0.0);
  float beat = sin(time * 8.0 + ring.y * 40.0 + position.x * 4.0) * tail * tail * 0.3;
  vPosition = ring.xyz + (outward + vec3(0.0, 0.047 * sin(angle * 3.0), 0.0)) * ring.w;
  vPosition += body * (position + vec3(0.0, 0.0, beat)) * swimmer.z;
  vNormal = body * normal;
  vTint = tint;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
