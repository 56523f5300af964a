// Four levels to a vector, because each element of an array takes a whole one.
uniform vec4 lampLevels[LAMP_COUNT / 4];

float lampLevel(float lamp) {
  int index = int(lamp);
  return lampLevels[index >> 2][index & 3];
}
