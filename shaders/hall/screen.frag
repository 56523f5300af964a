// A tube that shows a game. Until the game is there it shows a notice in snow.
uniform sampler2D picture;
// "Loading" is in its upper half, and "out of order" in its lower.
uniform sampler2D notices;
// From 0 to 1 as it warms up; 1 if its game has failed; its width over its height; and how round it is.
uniform vec4 state;
// 1 in the hall, and 0 when the camera has flown into it.
uniform float glass;
uniform float time;
varying vec2 vUv;

vec3 waiting(vec2 fromMiddle) {
  float snow = hash21(floor(vUv * 90.0) + floor(fract(time) * 12.0));
  vec2 onNotice = clamp(fromMiddle * vec2(0.55, 1.1 / state.z) + 0.5, 0.0, 1.0);
  vec3 notice = texture2D(notices, vec2(onNotice.x, (onNotice.y + 1.0 - state.y) / 2.0)).rgb;
  return vec3(0.02, 0.025, 0.05) * snow + notice * (1.1 + 0.4 * sin(time * 4.0));
}

void main() {
  vec2 fromMiddle = vUv * 2.0 - 1.0;
  vec2 powers = pow(abs(fromMiddle), vec2(state.w));
  float edge = pow(powers.x + powers.y, 1.0 / state.w);
  if (edge > 1.0) discard;

  // It opens from a bright line.
  float opening = smoothstep(0.15, 0.7, state.x);
  vec3 game = texture2D(picture, vUv, -0.5).rgb * (1.0 + 0.45 * glass);
  vec3 colour = (game + 2.0 * (1.0 - opening)) * step(abs(fromMiddle.y), 0.02 + opening);
  if (state.x == 0.0) colour = waiting(fromMiddle);

  float lines = vUv.y * 70.0;
  colour *= 1.0 + 0.25 * glass * sin(lines * 6.283) * (1.0 - smoothstep(0.3, 0.5, perPixel(lines)));
  colour *= 1.0 - glass * smoothstep(0.86, 1.02, edge);
  float glint = gaussian(length((fromMiddle - vec2(-0.42, 0.74)) * vec2(1.0, 3.6)), 0.35);
  gl_FragColor = vec4(colour + vec3(0.05, 0.06, 0.1) * glint * glass, 1.0);
}
