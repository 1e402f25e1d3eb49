uniform sampler2DArray pictures;
uniform float power, window_light;
uniform float hard_edges;  // It is 1 in a matte, where a pixel is either covered or not.
#ifdef FADING
uniform float opacity;
#endif

in vec2 uv;
flat in vec2 layer;
centroid in vec4 shaded;
centroid in vec4 veil;
#ifdef LACE
centroid in vec3 glow;
#endif
#if defined(SHADOWS) && !defined(DISTANT)
uniform sampler2DShadow shadow_map;
centroid in vec3 sunny;
in vec3 shadow_position;
#endif

out vec4 color;

vec3 light() {
#if !defined(SHADOWS) || defined(DISTANT)
    return shaded.rgb;
#elif defined(SOFT_SHADOWS)
    vec3 p = shadow_position, a = vec3(0.9, 0.4, 0.0) / float(SHADOWS), b = vec3(-a.y, a.x, 0.0);
    return shaded.rgb + sunny * 0.25 * (texture(shadow_map, p + a) + texture(shadow_map, p - a)
                                      + texture(shadow_map, p + b) + texture(shadow_map, p - b));
#else
    return shaded.rgb + sunny * texture(shadow_map, shadow_position);
#endif
}

void main() {
    vec4 picture = texture(pictures, vec3(uv, layer.x));
    vec3 tone = picture.rgb * picture.rgb;
#ifdef DECAL
    float opacity = picture.a;  // A decal is lit as a wall is, but its alpha is cover.
    picture.a = 0.0;
#endif
#ifdef LACE
    if (hard_edges > 0.0) picture.a = step(0.5, picture.a);
#ifdef BLOOM
    color = vec4((light() + veil.rgb) * picture.a + glow * tone, picture.a);
#else
    color = vec4(mix(develop(glow * tone), develop(light() + veil.rgb + glow * tone), picture.a), picture.a);
#endif
#else
    vec3 own = vec3(window_light * (0.03 + 0.97 * power) * veil.a);
    vec3 seen = tone * mix(2.0 * light(), own, picture.a);
    // Bright walls are held down, so that a pale figure is always the brighter. Lamps and windows keep their light.
    float level = luminance(seen), unlit = layer.y * (1.0 - picture.a);
    seen = mix(seen, vec3(level), shaded.a * (0.3 + 0.7 * unlit)) / (1.0 + level * 2.8 * unlit);
    seen += veil.rgb;
#ifdef SOFT_SHADOWS
    seen = max(seen, 0.0);  // With multisampling, a sliver far off can be shaded outside its own edges.
#endif
    color = SOLID(seen);
#endif
#if defined(DECAL) || defined(FADING)
#ifndef LACE
    color.a = 1.0;
#endif
    color *= opacity;
#endif
}
