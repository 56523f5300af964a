// A lit sign, or a drum whose digits crowd together and darken as it curves away.
uniform sampler2D signs;
// The corner of the sheet of signs, and its size.
uniform vec4 sheet;
varying vec2 vCorner;
varying vec4 vPicture;
varying vec2 vLook;

void main() {
  float curve = vLook.y * min(vCorner.y * vCorner.y, 1.0);
  vec2 at = vPicture.xy + vPicture.zw * vCorner * vec2(1.0, 1.0 - 0.1 * vLook.y + 0.25 * curve);
  vec4 ink = texture2D(signs, (at - sheet.xy) / sheet.zw);
  gl_FragColor = vec4(ink.rgb * vLook.x * (1.0 - 0.9 * curve * curve), ink.a);
}
