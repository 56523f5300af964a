uniform float time;

// From 0 to 1: bright veins and a darker skin between them, drifting down the table.
float churn(vec2 place) {
  place.y += time * 0.9;
  place += 0.75 * sin(place.yx * vec2(1.3, 1.7) + vec2(0.7, -0.5) * time);
  return 1.0 - 0.5 * abs(sin(place.x) + sin(place.y * 0.8));
}

// Liquid iron: dull red at 0, orange at a half and yellow at 1.
vec3 molten(float heat) {
  float squared = heat * heat;
  return vec3(0.25 + 2.2 * squared, 0.015 + 0.3 * squared + 0.55 * squared * squared, 0.04 * squared * squared * squared);
}
