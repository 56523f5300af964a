// Stands a character on the board. It is modelled about its middle, facing -y.
attribute vec3 tint;
// Metalness, roughness, glow, and which moving part this is.
attribute vec4 finish;
// Where its middle is, and its size.
attribute vec4 place;
// Its turn, its pitch, its roll, and how far it is stretched upward.
attribute vec4 pose;
// Each character has its own use for this.
attribute vec4 mood;
varying vec3 vPosition;
centroid varying vec3 vNormal;
varying vec3 vTint;
varying vec3 vFinish;
varying vec4 vMood;
// Where it would be if it did not lean, which decides the side of an edge that it is on.
varying vec2 vGround;

// Characters lean back, to show their faces to a camera that is high above them.
uniform float lean;

vec3 posed(vec3 point) {
  point.xz = turn(pose.z) * point.xz;
  point.yz = turn(pose.y) * point.yz;
  point.xy = turn(pose.x) * point.xy;
  return point;
}

void stand(vec3 point, vec3 outward) {
#ifdef IS_INK
  point += normalize(outward) * INK_WIDTH;
#endif
  point = posed(point * vec3(vec2(inversesqrt(pose.w)), pose.w)) * place.w;
  vNormal = posed(outward);
  mat2 toCamera = turn(-1.5708 * turned);
  vGround = place.xy + toCamera * point.xy;
  point.yz = turn(-lean) * point.yz;
  vNormal.yz = turn(-lean) * vNormal.yz;
  point.xy = toCamera * point.xy;
  vNormal.xy = toCamera * vNormal.xy;
  vPosition = place.xyz + point;
  vTint = tint;
  vFinish = finish.xyz;
  vMood = mood;
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
