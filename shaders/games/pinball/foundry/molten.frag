// A part's glow is how hot it is.
varying vec3 vPosition;
varying vec3 vFinish;

void main() {
  vec2 place = vec2(vPosition.x, vPosition.y + vPosition.z);
  float flow = 0.65 * churn(place * 0.13) + 0.35 * churn(place * 0.33);
  gl_FragColor = vec4(molten(min(vFinish.z * (0.3 + 0.8 * flow), 1.35)), 1.0);
}
