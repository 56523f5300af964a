// Its centre and radius.
attribute vec4 place;
// The heading that it rolls along, how far it has rolled, and how chilled it is.
attribute vec4 roll;
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vOnBall;
varying float vChill;

mat2 turn(float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
  vOnBall = position;
  vOnBall.xy = turn(-roll.x) * vOnBall.xy;
  vOnBall.xz = turn(roll.y) * vOnBall.xz;
  vNormal = position;
  vChill = roll.z;
  vPosition = place.xyz + position * place.w;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
