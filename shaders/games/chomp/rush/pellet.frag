// A pearl with its halo and its shadow, in units of its radius. The output is premultiplied.
uniform vec3 colour;
varying vec2 vOffset;
varying vec2 vShine;

void main() {
  float radius = length(vOffset);
  float pixel = perPixel(radius);
  float ball = 1.0 - smoothstep(1.0 - pixel, 1.0 + pixel, radius);
  vec3 normal = vec3(vOffset, sqrt(max(1.0 - radius * radius, 0.0)));
  float lit = clamp(dot(normal, vec3(-0.35, 0.45, 0.82)), 0.0, 1.0);
  vec3 pearl = colour * (vec3(0.5, 0.3, 0.15) + 1.3 * lit * lit) * (1.0 + vShine.x + vShine.y) + pow(lit, 14.0) * 1.3;
  vec3 halo = colour * vec3(1.0, 0.7, 0.5) * pow(max(1.0 - radius / 3.0, 0.0), 2.5) * (0.26 + vShine.x + vShine.y);
  float shadow = 0.85 * gaussian(length((vOffset - vec2(0.25, -1.3)) * vec2(1.0, 1.3)), 0.9);
  gl_FragColor = mix(vec4(halo, shadow), vec4(pearl, 1.0), ball);
  vec3 socket = colour * vec3(1.0, 0.8, 0.7) * (0.5 * gaussian(radius - 0.72, 0.2) + 0.07 * gaussian(radius, 1.5));
  if (vShine.y < 0.0) gl_FragColor = vec4(socket * -vShine.y, 0.0);
}
