// A fan sits and sways, and leaps up with both arms when the excitement passes their threshold.
uniform float time;
// How excited the stands are, and how dismayed.
uniform vec2 mood;
// Where the seat is, and which way it faces.
attribute vec4 seat;
// The shirt's colour, and a number of their own from 0 to 1.
attribute vec4 shirt;
attribute vec3 skin;
attribute vec3 hair;

void main() {
  int part = int(finish.w);
  float own = shirt.w;
  float risen = smoothstep(own - 0.2, own, mood.x);
  float beat = time * (7.0 + 4.0 * fract(own * 31.0)) + own * 90.0;
  vec3 point = position;
  vec3 facing = normal;

  if (part == SLEEVE || part == HAND) {
    float side = sign(position.x);
    vec3 shoulder = vec3(side * 0.3, 0.0, 0.66);
    float raised = max(risen, mood.y);
    mat2 lift = turn(-mix(0.6 + 0.1 * sin(beat * 0.3), 2.8 + 0.2 * sin(beat), raised));
    // Flung wide in a cheer, and clasped to the head in dismay.
    mat2 spread = turn(side * (mood.y * 0.45 - risen * (0.35 + 0.2 * sin(beat + side))));
    point -= shoulder;
    point.yz = lift * point.yz;
    point.xz = spread * point.xz;
    point += shoulder;
    facing.yz = lift * facing.yz;
  }
  if (part == LEGS) {
    mat2 straighten = turn(-1.45 * (1.0 - risen));
    point.yz = straighten * point.yz;
    facing.yz = straighten * facing.yz;
  }
  point.x += sin(time * 1.3 + own * 50.0) * 0.05 * point.z;
  point.z += risen * (0.36 + 0.13 * abs(sin(beat * 0.5)));
  point *= 1.0 + 0.22 * fract(own * 17.0);
  point.xy = turn(seat.w) * point.xy;
  facing.xy = turn(seat.w) * facing.xy;

  vec3 colour = tint;
  if (part == SHIRT || part == SLEEVE) colour = shirt.rgb;
  if (part == HEAD || part == HAND) colour = skin;
  if (part == HAIR) colour = hair;
  // The back rows sink into the dark, which keeps the eye on the court.
  show(point + seat.xyz, facing, colour * mix(0.8, 0.3, smoothstep(0.5, 5.0, seat.z)), 0.0);
}
