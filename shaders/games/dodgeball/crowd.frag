// A fan's discs are shaded as balls: the head with its hair, eyes and mouth, and the shirt with a hoop.
varying vec3 vColour;
varying vec3 vHair;
varying vec2 vDisc;
varying float vPart;
varying vec3 vGaze;
varying vec3 vFace;

// Antialiased: 1 where `depth` is positive.
float inside(float depth, float pixel) {
  return clamp(depth / pixel + 0.5, 0.0, 1.0);
}

float oval(vec2 offset, vec2 radii, float pixel) {
  return inside((1.0 - length(offset / radii)) * min(radii.x, radii.y), pixel);
}

vec3 head(vec3 ball, float pixel) {
  vec3 right = normalize(vec3(vGaze.z, 0.0, 1e-4 - vGaze.x));
  vec2 face = vec2(dot(ball, right), dot(ball, cross(vGaze, right)));
  float joy = vFace.x;
  float dismay = vFace.y;
  vec2 eye = vec2(abs(face.x) - 0.33, face.y - 0.02);
  vec3 white = vec3(max(vColour.r, vColour.g) * 1.1 + 0.05);
  vec3 colour = mix(vColour, white, oval(eye, vec2(0.22, 0.24 + 0.07 * dismay), pixel));
  colour *= 1.0 - oval(eye + vec2(0.03, 0.02), vec2(0.14, 0.18) - 0.05 * dismay, pixel);
  // A smile is an oval with its top cut off, and a gasp is a whole one.
  vec2 mouth = face + vec2(0.0, 0.42 + 0.12 * dismay);
  vec2 gape = mix(mix(vec2(0.3, 0.16), vec2(0.38, 0.36), joy), vec2(0.19, 0.25), dismay);
  float lip = inside(0.3 * dismay + 0.04 * joy + mouth.x * mouth.x * 0.4 - mouth.y, pixel);
  colour *= mix(vec3(1.0), vec3(0.12, 0.0, 0.01), oval(mouth, gape, pixel) * lip);
  float brow = 0.5 - face.y - face.x * (vFace.z * 0.6 + face.x * 0.4);
  return mix(vHair, colour, inside(min(brow, dot(ball, vGaze) - 0.15), pixel));
}

void main() {
  int part = int(round(vPart));
  vec2 disc = vDisc;
#ifdef IS_FLOATING
  if (part == HEAD) disc *= HELMET;
#endif
  vec3 ball = vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0)));
  float pixel = perPixel(disc.x);
  vec3 colour = vColour;
  if (part == HEAD) colour = head(ball, pixel);
  if (part == SHIRT) {
    float hoop = inside(vFace.z * 0.4 - abs(ball.y + 0.3 * ball.z - 0.1), pixel);
    // It is in the head's shadow.
    colour = (colour + hoop * 0.6 * max(colour.r, colour.b)) * (1.0 - 0.6 * smoothstep(0.1, 0.6, ball.y));
  }
  colour *= 0.4 + 0.5 * ball.z + 0.3 * ball.y;
#ifdef IS_FLOATING
  if (part == HEAD) {
    float glint = oval(vDisc - vec2(-0.5, 0.6), vec2(0.2, 0.14), pixel);
    colour *= inside(1.0 - length(disc), pixel);
    colour += vec3(0.1, 0.2, 0.32) * (pow(dot(vDisc, vDisc), 4.0) + 1.5 * glint);
  }
#endif
  gl_FragColor = vec4(colour, 1.0);
}
