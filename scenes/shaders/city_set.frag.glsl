uniform sampler2DArray pictures;
uniform float power, window_light;

in vec2 uv;
flat in float layer;
in vec3 shaded;
in vec4 veil;
#ifdef LACE
in vec3 glow;
#endif
#if defined(SHADOWS) && !defined(DISTANT)
uniform sampler2DShadow shadow_map;
in vec3 sunny;
in vec3 shadow_position;
#endif

out vec4 color;

vec3 light() {
#if !defined(SHADOWS) || defined(DISTANT)
    return shaded;
#elif defined(SOFT_SHADOWS)
    vec3 p = shadow_position, a = vec3(0.9, 0.4, 0.0) / float(SHADOWS), b = vec3(-a.y, a.x, 0.0);
    return shaded + sunny * 0.25 * (texture(shadow_map, p + a) + texture(shadow_map, p - a)
                                  + texture(shadow_map, p + b) + texture(shadow_map, p - b));
#else
    return shaded + sunny * texture(shadow_map, shadow_position);
#endif
}

void main() {
    vec4 picture = texture(pictures, vec3(uv, layer));
    vec3 tone = picture.rgb * picture.rgb;
#ifdef LACE
#ifdef BLOOM
    color = vec4((light() + veil.rgb) * picture.a + glow * tone, picture.a);
#else
    color = vec4(mix(develop(glow * tone), develop(light() + veil.rgb + glow * tone), picture.a), picture.a);
#endif
#else
    vec3 own = vec3(window_light * (0.03 + 0.97 * power) * veil.a);
    color = vec4(exposed(tone * mix(2.0 * light(), own, picture.a) + veil.rgb), 1.0);
#endif
}
