// A surface's painted colour. One with no painting skips the lookup.
#if defined(HAS_MAP) && !defined(IS_VERTEX_SHADED)
uniform sampler2D map;
#define painted(uv) texture2D(map, uv).rgb
#else
#define painted(uv) vec3(1.0)
#endif
