// A fan's hair, eyes and mouth, on a disc that is shaded as a ball.
varying vec3 vColour;
flat varying vec3 vHair;
varying vec3 vDisc;
flat varying vec3 vGaze;
flat varying vec3 vFace;

// Antialiased: 1 inside an ellipse.
float oval(vec2 offset, vec2 radii, float pixel) {
  return clamp((1.0 - length(offset / radii)) * min(radii.x, radii.y) / pixel + 0.5, 0.0, 1.0);
}

void main() {
  vec3 colour = vColour;
  float pixel = perPixel(vDisc.x);
  if (vDisc.z > 0.5) {
    vec3 ball = vec3(vDisc.xy, sqrt(max(1.0 - dot(vDisc.xy, vDisc.xy), 0.0)));
    vec3 right = normalize(vec3(vGaze.z, 0.0, 1e-4 - vGaze.x));
    vec2 face = vec2(dot(ball, right), dot(ball, cross(vGaze, right)));
    float joy = vFace.x;
    float dismay = vFace.y;
    vec2 eye = vec2(abs(face.x) - 0.33, face.y - 0.02);
    vec3 white = vec3(max(vColour.r, vColour.g) * 1.1 + 0.08);
    colour = mix(colour, white, oval(eye, vec2(0.23, 0.25 + 0.06 * dismay), pixel));
    colour *= 1.0 - oval(eye + vec2(0.03, 0.02), vec2(0.13, 0.16) - 0.04 * dismay, pixel);
    // A smile is an oval with its top cut off, and a gasp is a whole one.
    vec2 mouth = face + vec2(0.0, 0.42 + 0.12 * dismay);
    vec2 gape = mix(mix(vec2(0.3, 0.15), vec2(0.38, 0.36), joy), vec2(0.19, 0.25), dismay);
    float lip = clamp((0.3 * dismay + 0.04 * joy + mouth.x * mouth.x * 0.4 - mouth.y) / pixel + 0.5, 0.0, 1.0);
    colour *= mix(vec3(1.0), vec3(0.12, 0.0, 0.01), oval(mouth, gape, pixel) * lip);
    float fringe = face.y - 0.5 + face.x * (vFace.z * 0.6 + face.x * 0.4);
    float bare = min(-fringe, dot(ball, vGaze) - 0.15);
    colour = mix(vHair, colour, clamp(bare / pixel + 0.5, 0.0, 1.0));
    colour *= 0.45 + 0.45 * ball.z + 0.3 * ball.y;
  }
  gl_FragColor = vec4(colour, 1.0);
}
