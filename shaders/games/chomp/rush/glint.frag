varying vec2 vOffset;
varying vec4 vInk;

void main() {
  float radius = length(vOffset);
  float soft = pow(max(1.0 - radius, 0.0), 2.5);
  float glint = max(1.0 - sqrt(abs(vOffset.x)) - sqrt(abs(vOffset.y)), 0.0) * 3.0;
  float bubble = gaussian(radius - 0.85, 0.06) + pow(radius, 4.0) * step(radius, 0.85) * 0.5;
  gl_FragColor = vec4(vInk.rgb * (vInk.w < 0.5 ? soft : vInk.w < 1.5 ? glint : bubble), 1.0);
}
