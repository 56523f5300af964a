uniform sampler2D source;
uniform float share;
varying vec2 vUv;

void main() {
  gl_FragColor = vec4(texture2D(source, vUv).rgb, share);
}
