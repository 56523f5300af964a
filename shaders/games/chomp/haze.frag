varying vec3 vPosition;

void main() {
  gl_FragColor = vec4(haze(vPosition.xy), 1.0);
}
