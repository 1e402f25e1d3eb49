// The water is flat, and its swell only bends what it mirrors. city_set.vert.glsl supplies the haze.
uniform sampler2D smoke;
uniform vec3 eye, sun_direction, fog_color, sunward_haze, low_sky, high_sky, cloud_light, disc_direction, disc_color;
uniform vec3 sky_color, lamp_color;
uniform float time;
uniform vec3 harbor;  // It holds the middle of the board, at the water's level.
#ifdef RIVER
uniform vec2 current;  // The water flows this way.
centroid in vec4 shaded;
#else
uniform vec3 shores;  // It holds how far from there the quay's houses, the banks' houses and the basins' mouths are.
uniform vec4 bridge;  // It holds how far out a bridge is, how far aside its towers are, and the heights of deck and towers.
#endif

in vec2 uv;
centroid in vec4 veil;

out vec4 color;

const vec3 DEEP = vec3(0.06, 0.13, 0.12);

#ifdef RIVER
// A row of houses is taken to stand along each bank, the same distance from every point.
vec3 mirror_the_banks(vec3 sky, vec3 ray) {
    float reach = 18.0 / max(abs(dot(ray.xy, current.yx)), 0.04);
    float along = dot(uv + ray.xy * reach, current), up = ray.z * reach;
    float roof = 16.0 + 4.0 * sin(along * 0.31);
    vec3 house = sky_color * 0.09 + lamp_color * 0.1 * ease(0.3, 1.0, sin(along * 0.9) * sin(along * 0.23));
    return mix(sky, house, 0.8 * ease(roof + 7.0, roof - 7.0, up));
}
#else
// The banks and the bridge are mirrored as flat cut-outs, which the swell breaks up too much to be found out.
vec3 mirror_the_city(vec3 sky, vec2 from, vec3 ray) {
    ray.xy *= sign(from);
    from = abs(from);
    float to_bank = (sign(ray.y) * shores.y - from.y) / ray.y;
    float to_quay = ((from.y > shores.y ? shores.z : shores.x) - from.x) / ray.x;
    if (from.y > shores.y || from.x + ray.x * to_bank > shores.z) to_bank = 1e4;
    float reach = to_quay > 0.0 ? min(to_quay, to_bank) : to_bank;
    vec3 hit = vec3(from, 0.0) + ray * reach;
    float along = hit.x + hit.y, roof = 17.0 + 22.0 * hash(vec2(floor(along / 19.0), 1.0));
    vec3 house = sky_color * 0.07 + lamp_color * 0.3 * ease(0.62, 1.0, hash(floor(vec2(along / 2.2, hit.z / 9.0))));
    vec3 seen = mix(sky, house, reach < 1e4 ? ease(roof + 4.0, roof - 4.0, hit.z) : 0.0);

    float to_bridge = (bridge.x - from.x) / ray.x;
    float aside = abs(from.y + ray.y * to_bridge), up = ray.z * to_bridge, share = 1.0 - abs(aside / bridge.y - 1.0);
    float tower = ease(6.0, 3.0, abs(aside - bridge.y)) * step(up, bridge.w);
    float lamps = ease(4.0, 0.0, abs(up - mix(bridge.z, bridge.w, share * share))) * ease(0.5, 0.0, abs(fract(aside / 4.4) - 0.5));
    vec3 bridged = mix(seen, sky_color * 0.06 + lamp_color * 0.07 * tower, max(tower, ease(2.5, 1.0, abs(up - bridge.z))));
    return to_bridge > 0.0 && to_bridge < reach && share > 0.0 ? bridged + lamp_color * 0.3 * lamps : seen;
}
#endif

void main() {
    vec3 toward = normalize(vec3(uv, harbor.z) - eye);
#ifdef RIVER
    vec2 drifted = uv - current * time * 1.1;
    vec2 swell = texture(smoke, drifted * mix(vec2(0.05), vec2(0.018), abs(current))).rg - 0.5;
    vec2 chop = texture(smoke, (drifted - current * time * 0.5) * mix(vec2(0.11), vec2(0.36), abs(current)) + swell * 0.2).ba - 0.5;
#else
    vec2 swell = texture(smoke, uv * vec2(0.03, 0.011) + time * vec2(0.014, 0.003)).rg - 0.5;
    vec2 chop = texture(smoke, uv * vec2(0.13, 0.06) + swell * 0.12 - time * vec2(0.03, 0.017)).ba - 0.5;
#endif
    vec3 n = normalize(vec3((swell + chop) * vec2(0.36, 0.2), 1.0)), ray = reflect(toward, n);
    ray.z = abs(ray.z);

    float sunward = max(dot(ray.xy, normalize(sun_direction.xy)), 0.0);
    sunward *= sunward;
    vec3 sky = mix(low_sky + 0.14 * cloud_light, high_sky, ease(0.1, 0.8, ray.z));
    sky = mix(fog_color + sunward_haze * sunward * sunward, sky, ease(0.0, 0.34, ray.z));
    vec3 off = ray - disc_direction;
    sky += disc_color * ease(0.02, 0.0, dot(off, off));
#ifdef RIVER
    sky = mirror_the_banks(sky, ray);
#elif defined(BLOOM)
    sky = mirror_the_city(sky, uv - harbor.xy, ray);
#endif
    float edge = 1.0 - max(dot(-toward, n), 0.0);
    vec3 seen = mix(DEEP * sky_color * (1.0 + 1.5 * swell.x), sky, 0.08 + 0.92 * edge * edge * edge * edge);
    seen *= sqrt(veil.a) * 1.15;
#ifdef RIVER
    // Lamps, fires and the sun light the silt in the water, and glitter on its ripples.
    float crest = ease(0.1, 0.34, chop.x + 0.4 * swell.y);
    vec3 light = shaded.rgb / (1.0 + 0.9 * luminance(shaded.rgb));
    seen = 0.9 * seen + light * (vec3(0.022, 0.046, 0.048) * (1.0 + swell.x + chop.y) + 0.09 * crest);
#endif
    color = SOLID(seen + veil.rgb);
}
