// A fan sits and sways, and leaps up with both arms when the excitement passes their threshold.
// All but the limbs are discs that face the camera, which crowd.frag shades as balls.
uniform float time;
// For each team's fans: how excited they are, and how dismayed.
uniform vec4 mood;
// What they all watch.
uniform vec3 focus;
// Where the seat is, and which way it faces.
attribute vec4 seat;
// The shirt's colour, and a number of their own from 0 to 1.
attribute vec4 shirt;
// The skin's colour, and their team.
attribute vec4 skin;
// The hair's colour, and how brightly they are lit.
attribute vec4 hair;
attribute vec3 tint;
attribute vec4 finish;
varying vec3 vColour;
varying vec3 vHair;
// On a disc, from -1 to 1.
varying vec2 vDisc;
varying float vPart;
// Where the face points, as the camera sees it.
varying vec3 vGaze;
// Joy, dismay, and how far the fringe slants.
varying vec3 vFace;

void main() {
  int part = int(finish.w);
  float own = shirt.w;
  vec2 feeling = mix(mood.xy, mood.zw, skin.w);
  float risen = smoothstep(own - 0.2, own, feeling.x);
  float beat = time * (7.0 + 4.0 * fract(own * 31.0)) + own * 90.0;
  bool isDisc = part >= SHOE;
  vec2 disc = isDisc ? uv : vec2(0.0);
  vec3 point = position - vec3(disc, 0.0);
  vec3 facing = normal;

  if (part == SLEEVE || part == HAND) {
    float side = sign(point.x);
    vec3 shoulder = vec3(side * 0.28, 0.0, 0.52);
    mat2 lift = turn(-mix(0.6 + 0.1 * sin(beat * 0.3), 2.8 + 0.2 * sin(beat), max(risen, feeling.y)));
    // Flung wide in a cheer, and clasped to the head in dismay.
    mat2 spread = turn(-side * risen * (0.45 + 0.2 * sin(beat + side)));
    point -= shoulder;
    point.yz = lift * point.yz;
    point.xz = spread * point.xz;
    point += shoulder;
    facing.yz = lift * facing.yz;
  }
#ifdef IS_FLOATING
  float bend = 0.5 + 0.3 * sin(time * 0.9 + own * 40.0 + sign(point.x));
  float roll = 0.5 * sin(time * 0.31 + own * 70.0);
  float rise = 0.22 * sin(time * 0.6 + own * 23.0) + 0.25 * risen;
#else
  float bend = 1.45 * (1.0 - risen);
  float roll = 0.05 * sin(time * 1.3 + own * 50.0);
  float rise = risen * (0.3 + 0.11 * abs(sin(beat * 0.5)));
#endif
  if (part == LEGS || part == SHOE) {
    point.yz = turn(-bend) * point.yz;
    facing.yz = turn(-bend) * facing.yz;
  }
  float size = 0.9 + 0.2 * fract(own * 17.0);
  point.xz = turn(roll) * point.xz;
  point = (point + vec3(0.0, 0.0, rise)) * size;
  point.xy = turn(seat.w) * point.xy;
  facing.xy = turn(seat.w) * facing.xy;
  vec4 seen = viewMatrix * vec4(point + seat.xyz, 1.0);
#ifdef IS_FLOATING
  // Room for a helmet.
  if (part == HEAD) disc *= HELMET;
#endif
  if (isDisc) seen.xyz += vec3(disc, 0.08) * size;
  gl_Position = projectionMatrix * seen;

  vec3 light = (GLOOM + lampLight(seat.xy)) * hair.w;
  vec3 colour = part == HEAD || part == HAND ? skin.rgb : part == LEGS ? tint : shirt.rgb;
  if (part == SHOE) colour = vec3(0.4);
  vColour = colour * light * (isDisc ? 1.0 : 0.6 + 0.35 * facing.z - 0.15 * facing.x);
  vHair = hair.rgb * light;
  vDisc = isDisc ? turn(-roll) * normalize(disc) : vec2(0.0);
  vPart = float(part);
  vec3 gaze = mat3(viewMatrix) * normalize(vec3(focus.xy - seat.xy, 0.0));
  // A face that is nearly toward the camera is turned further, so that it can be seen.
  vGaze = normalize(gaze + vec3(0.0, 0.3, 1.3) * smoothstep(-0.6, -0.2, gaze.z));
  vFace = vec3(risen, feeling.y, fract(own * 53.0) - 0.5);
}
