// The coloured light that a bubble throws on the back pane. Its offset shows how deep the tank is.
varying vec2 vOffset;
varying vec3 vCentre;
varying vec3 vTint;
varying vec4 vLook;

void main() {
  float nearness = max(0.0, 1.0 - length(vOffset) / 1.3);
  float onPane = 1.0 - smoothstep(-0.6, 0.0, max(abs(vCentre.x), abs(vCentre.y)) - HALF_SIDE);
  float flare = 1.0 + 3.0 * abs(vLook.z) * (1.0 - max(vLook.z, 0.0));
  gl_FragColor = vec4(vTint * nearness * nearness * 0.06 * flare * onPane, 1.0);
}
