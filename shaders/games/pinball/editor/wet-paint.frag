// The paint of parts that have just been edited, lit as open playfield is, over the table's own.
varying vec3 vPosition;

void main() {
  vec2 here = vPosition.xy;
  vec4 ink = texture2D(art, groundUv(here));
  vec3 paint = ink.rgb / (1.0 + 2.5 * max(ink.r, max(ink.g, ink.b)));
  gl_FragColor = vec4(paint * lightOnFloor(here, vec4(1.0, 1.0, 0.0, 0.0), vec3(0.0)), ink.a);
}
