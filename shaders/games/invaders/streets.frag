varying vec3 vPosition;

void main() {
  float haze = 1.0 - exp(min(vPosition.z, 0.0) * 0.005);
  gl_FragColor = vec4(mix(vec3(0.012, 0.009, 0.025), hazeColour(), haze), 1.0);
}
