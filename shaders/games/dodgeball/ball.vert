// Its centre and radius.
attribute vec4 place;
// Its turns about y, x and z, and how squashed it is.
attribute vec4 roll;
// Its kind, how bright it is, its opacity, and the athlete who holds it, or -1.
attribute vec4 look;
// The light round its edge, and how much of the ball that covers.
attribute vec4 glow;
// Each athlete's feet and head, with its radius.
uniform vec4 athletes[2 * MOST_ATHLETES];
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vOnBall;
varying vec4 vLook;
varying vec4 vGlow;
varying float vCover;

// An athlete can hide a ball that is this many metres away.
const float HIDING_REACH = 4.0;

// From 0 to 1: whether this point of the ball is in front of an athlete, as the camera sees it.
float coverOf(vec4 feet, vec4 head) {
  vec3 ray = normalize(vPosition - cameraPosition);
  vec3 spine = head.xyz - feet.xyz;
  vec3 seenSpine = cross(spine, ray);
  vec3 seenPoint = cross(vPosition - feet.xyz, ray);
  float share = clamp(dot(seenPoint, seenSpine) / (dot(seenSpine, seenSpine) + 1e-6), 0.0, 1.0);
  float gap = length(seenPoint - seenSpine * share);
  float isBehind = step(-0.2, dot(feet.xyz + spine * share - place.xyz, ray));
  return isBehind * (1.0 - smoothstep(0.9, 1.3, gap / (head.w + 1e-4)));
}

void main() {
  vOnBall = position;
  vOnBall.xy = turn(roll.z) * vOnBall.xy;
  vOnBall.xz = turn(roll.x) * vOnBall.xz;
  vOnBall.yz = turn(roll.y) * vOnBall.yz;
  vNormal = position;
  vLook = look;
  vGlow = glow;
  vec3 squashed = position * (1.0 + roll.w * vec3(0.5, 0.5, -1.0)) - vec3(0.0, 0.0, roll.w);
  vPosition = place.xyz + squashed * place.w;
  vCover = 0.0;
#ifdef IS_HIDDEN
  bool isNear = false;
  for (int each = 0; each < MOST_ATHLETES; each++)
    isNear = isNear || distance(place.xy, athletes[2 * each].xy) < HIDING_REACH;
  // A little nearer than the ball itself, which must not count as hiding it.
  vPosition = (vPosition + normalize(cameraPosition - vPosition) * 0.1) * float(look.w < 0.0 && isNear);
#else
  for (int each = 0; each < MOST_ATHLETES; each++)
    if (each != int(look.w)) vCover = max(vCover, coverOf(athletes[2 * each], athletes[2 * each + 1]));
#endif
  gl_Position = projectionMatrix * viewMatrix * vec4(vPosition, 1.0);
}
