// Its place, the seconds since it was laid, and how much it stands out. Below 0, it is an empty socket.
attribute vec4 pellet;
varying vec2 vOffset;
varying vec2 vShine;

void main() {
  float age = max(pellet.z, 0.0);
  float pop = exp(-age * 7.0);
  float size = smoothstep(0.0, 0.08, age) * (1.0 + 0.9 * pop + max(pellet.w, 0.0) * (0.3 + 0.1 * sin(time * 8.0)));
  vOffset = position.xy * 3.0;
  // A slow shimmer runs along the trail, the way that it was laid.
  vShine = vec2(pop + 0.3 * pow(0.5 + 0.5 * sin(age * 3.0), 8.0), pellet.w);
  vec4 seen = viewMatrix * vec4(pellet.xy, pellet.w < 0.0 ? 0.22 : 0.4 + 0.5 * pop + 0.15 * pellet.w, 1.0);
  gl_Position = projectionMatrix * (seen + vec4(vOffset * PELLET_RADIUS * size, 0.0, 0.0));
}
