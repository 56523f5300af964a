uniform sampler2D source;
uniform sampler2D bloom;
uniform float bloomStrength;
varying vec2 vUv;

const float VIGNETTE = 0.8;
// Tone mapping washes bright colours out, so they go in a little richer.
const float SATURATION = 1.14;
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

// Within a level in 255 of the sRGB curve, with a root in place of its slow power.
vec3 toSrgb(vec3 linear) {
  return min(12.92 * linear, 1.13 * sqrt(max(linear - 0.0023, 0.00095)) - 0.1345 * linear + 0.0058);
}

void main() {
  // The picture is the canvas's size, so it needs no filtering.
  vec3 colour = texelFetch(source, ivec2(gl_FragCoord), 0).rgb + texture2D(bloom, vUv).rgb * bloomStrength;
  vec2 fromCentre = vUv - 0.5;
  colour *= 1.0 - VIGNETTE * dot(fromCentre, fromCentre);
  colour = max(mix(vec3(dot(colour, LUMINANCE)), colour, SATURATION), 0.0);
  gl_FragColor = vec4(toSrgb(toneMapping(colour)), 1.0);
}
