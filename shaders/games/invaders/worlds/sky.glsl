// What the skies share. Everything in them is made of squares, like the rest of the picture.
uniform float time;
varying vec3 vPosition;

// The sky as a flat map that keeps shapes, with no trigonometry. Straight ahead, a radian is 0.5.
vec2 skyMap(vec3 ray) {
  return ray.xy / (1.001 - ray.z);
}

// The middle of the square that a place is in.
vec2 squared(vec2 place, float perUnit) {
  return (floor(place * perUnit) + 0.5) / perUnit;
}

// `share` of the squares have one.
vec3 stars(vec2 place, float share) {
  float brightness = max(hash21(floor(place * 700.0)) - 1.0 + share, 0.0) / share;
  return vec3(0.5, 0.62, 0.9) * brightness * brightness * brightness;
}
