uniform sampler2DArray patterns;

in vec2 uv;
centroid in vec3 lit;
centroid in vec4 haze;
flat in float pattern;

out vec4 color;

const vec3 EMBER = vec3(1.5, 0.45, 0.08);

void main() {
#ifdef SILHOUETTE
    color = SOLID(lit + haze.rgb);
#else
    vec4 fine = texture(patterns, vec3(uv, pattern));
    // Each run of ports has its own age, and in a few of them something still smoulders.
    float age = hash(floor(uv * vec2(2.0, 4.0)));
    vec3 light = lit * fine.r * (1.6 + 0.9 * age) + EMBER * fine.b * step(0.93, age) * haze.a;
    color = SOLID(light + haze.rgb);
#endif
}
