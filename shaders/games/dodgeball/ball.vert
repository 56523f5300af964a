// Its centre and radius.
attribute vec4 place;
// The heading that it rolls along, how far it has rolled, how chilled it is, and 1 if the athlete
// may hide it.
attribute vec4 roll;
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vOnBall;
varying float vChill;

void main() {
  vOnBall = position;
  vOnBall.xy = turn(-roll.x) * vOnBall.xy;
  vOnBall.xz = turn(roll.y) * vOnBall.xz;
  vNormal = position;
  vChill = roll.z;
  vPosition = place.xyz + position * place.w;
#ifdef IS_HIDDEN
  // A little nearer than the ball itself, which must not count as hiding it.
  vPosition = (vPosition + normalize(cameraPosition - vPosition) * 0.1) * roll.w;
#endif
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
