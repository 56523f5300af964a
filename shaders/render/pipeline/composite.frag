uniform sampler2D source;
uniform sampler2D bloom;
uniform float bloomStrength;
varying vec2 vUv;

const float VIGNETTE = 0.8;
// Tone mapping washes bright colours out, so they go in a little richer.
const float SATURATION = 1.14;
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

void main() {
  vec3 colour = texture2D(source, vUv).rgb + texture2D(bloom, vUv).rgb * bloomStrength;
  vec2 fromCentre = vUv - 0.5;
  colour *= 1.0 - VIGNETTE * dot(fromCentre, fromCentre);
  colour = max(mix(vec3(dot(colour, LUMINANCE)), colour, SATURATION), 0.0);
  gl_FragColor = vec4(colour, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
