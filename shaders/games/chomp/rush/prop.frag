void main() {
  vec3 cut = cutAtPortal();
  vec3 colour = lacquer(vTint) + (vTint + 0.15) * rimLight() * 0.6;
  gl_FragColor = vec4((gl_FrontFacing ? colour : vTint * 0.3) + cut, 1.0);
}
