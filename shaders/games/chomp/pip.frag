// A glass dome in a bezel. A new point throws out a star.
varying vec2 vOffset;
varying vec4 vInk;
varying float vWins;

void main() {
  float radius = length(vOffset);
  float dome = 1.0 - smoothstep(0.72, 0.8, radius);
  vec3 bezel = mix(vec3(0.2, 0.22, 0.42), vec3(1.2, 0.75, 0.15), vWins) * (0.9 + 0.5 * vOffset.y);
  vec3 colour = bezel * gaussian(radius - 0.92, 0.09);
  colour += vInk.rgb * dome * (0.02 + vInk.a * (0.8 + 2.2 * gaussian(radius, 0.5)));
  colour += dome * gaussian(distance(vOffset, vec2(-0.25, 0.35)), 0.16) * (0.1 + vInk.a * 0.6);
  vec2 ray = abs(vOffset);
  float star = gaussian(min(ray.x, ray.y), 0.07) * max(1.0 - radius / 2.5, 0.0);
  gl_FragColor = vec4(colour + (vInk.rgb + 0.3) * star * max(vInk.a - 1.0, 0.0) * 3.0, 1.0);
}
