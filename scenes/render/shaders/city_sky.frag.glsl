uniform sampler2D smoke;
uniform vec3 cloud_shade, disc_direction, disc_color;
uniform float time, starlight;

in vec3 ray;
centroid in vec3 clear_sky;
centroid in vec3 lit_cloud;

out vec4 color;

void main() {
    vec3 toward = normalize(ray), light = clear_sky;
    vec2 overhead = toward.xy / (abs(toward.z) + 0.16);
    vec2 drift = overhead * vec2(0.19, 0.1) + vec2(time * 0.0012, 0.3);
    vec4 noise = textureLod(smoke, drift, 0.0);

    float aside = distance(toward, disc_direction);
    float disc = ease(0.036, 0.033, aside);
#ifdef STARS
    vec2 field = toward.xy / (1.0 + toward.z) * 110.0, cell = floor(field);
    float star = ease(0.16, 0.0, length(fract(field) - 0.2 - 0.6 * vec2(hash(cell + 7.0), hash(cell + 3.0))));
    light += starlight * star * pow(hash(cell), 14.0) * ease(0.15, 0.5, toward.z) * (1.0 - disc);
    disc *= mix(1.0, ease(0.1, 0.65, textureLod(smoke, toward.yz * 5.0, 2.0).b), min(starlight, 1.0));
#endif
    light += disc_color * (disc + 0.22 / (1.0 + aside * aside * 260.0)) * ease(0.0, 0.06, toward.z);

    // Thin edges catch the light, and thick middles stay dark.
#ifdef BLOOM
    float thickness = noise.r + 0.3 * (textureLod(smoke, drift * 3.7, 0.0).g - 0.5);
#else
    float thickness = noise.r + 0.2 * (noise.g - 0.5);
#endif
    vec3 cloud = mix(lit_cloud, cloud_shade, ease(0.55, 0.8, thickness + 0.5 * (noise.a - 0.5)));
    light = mix(light, cloud, 0.9 * ease(0.53, 0.66, thickness) * ease(0.02, 0.2, toward.z));
    color = SOLID(light);
}
