varying vec3 vPosition;

void main() {
  float haze = 1.0 - exp(min(vPosition.z, 0.0) * 0.005);
  gl_FragColor = vec4(mix(vec3(0.05, 0.02, 0.02), hazeColour(), haze), 1.0);
}
