// What each type of bubble looks like. `normal` is in the world, so light and symbols keep their
// places as the camera goes round.
// In a row, with each symbol in red, its dark keyline in green, and any eyes in blue.
uniform sampler2D symbols;
varying vec2 vOffset;
varying vec3 vCentre;
varying vec3 vTint;
varying vec4 vLook;
varying vec3 vForm;

const vec3 TO_KEY = vec3(-0.42, 0.62, 0.66);
const vec3 CORAL = vec3(1.3, 0.26, 0.1);

vec2 leant(vec2 spot) {
  return mat2(cos(vLook.y), -sin(vLook.y), sin(vLook.y), cos(vLook.y)) * spot;
}

vec3 symbolAt(vec2 spot, float index) {
  vec2 inside = clamp(leant(spot) + 0.5, 0.01, 0.99);
  return texture2D(symbols, vec2((inside.x + index) / float(SYMBOL_COUNT), inside.y), -0.5).rgb;
}

// Only the front layer has symbols.
vec3 symbol(vec3 normal, float index) {
  return symbolAt(normal.xy * (0.84 - 0.17 * normal.z), index) * step(0.0, normal.z) * step(vForm.z, 0.5);
}

vec3 rainbow(float phase) {
  vec3 wave = 0.5 + 0.5 * cos(6.283 * (phase + vec3(0.0, 0.33, 0.67)));
  return wave * wave;
}

// Lit from within, like a sweet. `edge` is 0 in the middle and 1 at the rim.
vec3 jelly(vec3 tint, vec3 normal, float edge) {
  float key = 0.5 + 0.5 * dot(normal, TO_KEY);
  // Light from above comes to a focus low down, on the far side.
  float focus = max(dot(normal, vec3(0.32, -0.84, 0.44)), 0.0);
  focus *= focus;
  return tint * (0.16 + 0.85 * key * key * key + 1.5 * focus * focus * focus) * (1.0 - 0.4 * edge * edge);
}

// The keyline is dark and the symbol pale in every colour, so that it reads by brightness alone.
vec3 marked(vec3 colour, vec3 tint, vec3 mask) {
  return mix(colour * (1.0 - 0.85 * mask.g), mix(tint, vec3(1.0), 0.5 + 0.25 * vOffset.y) * 1.35, mask.r);
}

vec3 plain(vec3 normal, float edge) {
  return marked(jelly(vTint, normal, edge), vTint, symbol(normal, round(vLook.x)));
}

vec3 creature(vec3 behind, vec3 mask) {
  vec3 body = mix(behind * (1.0 - mask.g), CORAL * (0.85 + 0.3 * vOffset.y), mask.r);
  return mix(body, vec3(1.3), mask.b);
}

// A six-sided block of frost, with the colour small and dim within it.
vec3 ice(vec3 normal, float edge) {
  vec2 spot = leant(vOffset);
  float turn = angleOf(spot) * 0.955;
  float facet = floor(turn + 0.5);
  float across = length(spot) * cos((turn - facet) * 1.047);
  vec3 frost = vec3(0.42, 0.72, 0.95) * (0.75 + 0.4 * sin(facet * 1.047 - 0.5));
  frost += 0.5 * gaussian(abs(turn - facet) - 0.5, 0.07) + 0.6 * gaussian(across - 0.66, 0.04);
  vec3 within = marked(vTint * 0.8, vTint, symbolAt(vOffset * 1.0, round(vLook.x)) * vec3(0.8, 0.6, 0.0));
  return mix(within, frost, smoothstep(0.6, 0.65, across));
}

vec3 stone(vec3 normal, float edge) {
  vec2 spot = leant(normal.xy) + vForm.y;
  vec3 grain = texture2D(ripples, spot * 0.19).rgb;
  float key = max(dot(normalize(normal + vec3(grain.gb - 0.5, 0.0) * 0.9), TO_KEY), 0.0);
  return vec3(0.4, 0.35, 0.3) * (0.12 + key) * (0.6 + 0.6 * grain.b) * (1.0 - 0.7 * grain.r * grain.r);
}

vec3 bomb(vec3 normal, float edge) {
  vec3 ember = vec3(2.6, 0.62, 0.05) * (0.85 + 0.15 * sin(time * 4.0));
  return jelly(vec3(0.035, 0.035, 0.05), normal, edge) + ember * (symbol(normal, BOMB_SYMBOL).r + 0.4 * edge * edge * edge);
}

vec3 wild(vec3 normal, float edge) {
  vec3 tint = rainbow(angleOf(normal.xy) / 6.283 + edge * 0.5 - time * 0.2) * 1.2 + 0.05;
  return marked(jelly(tint, normal, edge) * 1.3, vec3(1.0), symbol(normal, WILD_SYMBOL));
}

vec3 pearl(vec3 normal, float edge) {
  vec3 lustre = vec3(0.95, 0.72, 0.78) + 0.75 * (rainbow(edge * 1.5 + normal.y * 0.4 + time * 0.1) - 0.3) * sqrt(edge);
  // A gold setting, with a light that runs round it, tells it from a white bubble.
  float beads = 0.6 + 0.4 * sin(angleOf(vOffset) * 12.0);
  vec3 gold = vec3(2.6, 1.3, 0.2) * beads * (0.8 + 0.5 * sin(angleOf(vOffset) - time * 3.0));
  return mix(jelly(lustre, normal, edge) * 0.9 + vec3(0.2, 0.1, 0.16), gold, smoothstep(0.42, 0.48, edge));
}

vec3 surface(int type, vec3 normal, float edge) {
#ifdef HAS_TYPES
  if (type == ICE) return ice(normal, edge);
  if (type == STONE) return stone(normal, edge);
  if (type == BOMB) return bomb(normal, edge);
  if (type == WILD) return wild(normal, edge);
  if (type == PEARL) return pearl(normal, edge);
  if (type == CREATURE) {
    vec3 glass = vec3(0.25, 0.9, 1.0) * (0.03 + 1.2 * edge * edge);
    return creature(glass, symbolAt(vOffset * 0.53, CREATURE_SYMBOL));
  }
#endif
  return plain(normal, edge);
}
