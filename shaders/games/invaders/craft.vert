// A smooth model: the ship, or a crate.
attribute vec3 tint;
// Metalness, roughness and glow.
attribute vec4 finish;
// Its middle, and its size.
attribute vec4 place;
// Its roll about the line of sight, and its bank about the upright.
attribute vec4 pose;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;

vec3 posed(vec3 point) {
  point.xz = turn(pose.y) * point.xz;
  point.xy = turn(pose.x) * point.xy;
  return point;
}

void main() {
  vPosition = place.xyz + posed(position) * place.w;
  vNormal = posed(normal);
  vTint = tint;
  vFinish = finish.xyz;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
