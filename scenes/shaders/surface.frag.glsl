uniform sampler2DArray patterns;
uniform sampler2DShadow shadow_map;
uniform vec3 eye, sun_direction, sun_color, sky_color, ground_color, rim_color, fill_color, lamp_color, fog_color;
uniform vec2 fog;                  // density, and how fast it thins with height
uniform vec4 flares[2 * FLARES];   // position and radius, then colour
uniform vec4 condition;            // glow, char, flash, embers
uniform float veil;                // how much of its see-through parts is left

in vec3 position;
in vec3 normal;
in vec3 rest_position;
in vec3 rest_normal;
in vec3 shadow_position;
in vec4 paint;
in vec2 shine;
flat in vec2 pattern;

out vec4 color;

// Tone, gloss, lamplight and height, projected along the surface's main axis.
vec4 detail() {
    vec3 lean = abs(rest_normal);
    vec2 uv = lean.z > max(lean.x, lean.y) ? rest_position.xy : lean.x > lean.y ? rest_position.yz : rest_position.xz;
    vec3 across = dFdx(rest_position), down = dFdy(rest_position);
    float level = 0.5 * log2(max(dot(across, across), dot(down, down))) + 7.6;
    return textureLod(patterns, vec3(uv, pattern.x), level);
}

vec3 embossed(vec3 n, float height) {
    vec3 across = dFdx(position), down = dFdy(position);
    vec3 a = cross(down, n), b = cross(n, across);
    float area = dot(across, a);
    vec3 slope = (dFdx(height) * a + dFdy(height) * b) / (abs(area) + 1e-12) * sign(area);
    return normalize(n - slope * inversesqrt(1.0 + dot(slope, slope)));
}

float sunlight() {
#if defined(SHADOWS) && !defined(DRIFTING)
    vec3 p = shadow_position - vec3(0.0, 0.0, 0.0004);
#ifdef SOFT_SHADOWS
    vec3 a = vec3(0.9, 0.4, 0.0) / float(SHADOWS), b = vec3(-a.y, a.x, 0.0);
    return 0.25 * (texture(shadow_map, p + a) + texture(shadow_map, p - a)
                 + texture(shadow_map, p + b) + texture(shadow_map, p - b));
#else
    return texture(shadow_map, p);
#endif
#else
    return 1.0;
#endif
}

void main() {
    vec4 fine = detail();
    vec3 n = normal * inversesqrt(dot(normal, normal) + 1e-9) * (gl_FrontFacing ? 1.0 : -1.0);
#ifdef RELIEF
    n = embossed(n, fine.a * pattern.y * 0.012);
#endif
    vec3 view = eye - position;
    float depth = length(view);
    view /= depth;

    vec3 albedo = max(paint.rgb, 0.0) * fine.r * 2.0;
    vec3 glow = (albedo * shine.y + lamp_color * fine.b) * condition.x;
    float gloss = min(shine.x * fine.g * 2.0, 1.0);
    float burnt = condition.y * ease(0.25, 0.6, condition.y + 0.5 - fine.r);
    albedo *= 1.0 - 0.93 * burnt;
    glow += vec3(3.0, 0.6, 0.08) * condition.w * ease(0.4, 0.25, fine.r);

#ifdef VEIL
    float sun = abs(dot(n, sun_direction)) * 0.6, openness = 1.0;
#else
    float sun = max(dot(n, sun_direction), 0.0) * sunlight() * (0.5 + 0.5 * paint.a), openness = paint.a;
#endif
    vec3 light = sun_color * sun + (mix(ground_color, sky_color, n.z * 0.5 + 0.5) + fill_color * abs(dot(n, view))) * openness;
    for (int i = 0; i < FLARES; i++) {
        vec3 toward = (flares[2 * i].xyz - position) / flares[2 * i].w;
        float squared = dot(toward, toward) + 1e-6;
        float fall = 1.0 / (1.0 + squared);
        light += flares[2 * i + 1].rgb * (max(dot(n, toward) * inversesqrt(squared), 0.0) + 0.1) * fall * fall;
    }

    float aside = 1.0 - max(dot(n, normalize(sun_direction + view)), 0.0);
    float highlight = 1.0 / (1.0 + aside * (12.0 + 130.0 * gloss * gloss));
    float edge = 1.0 - abs(dot(n, view));
    edge *= edge * edge;
    vec3 result = albedo * light + glow + condition.z * (0.2 + edge) * vec3(1.0, 0.6, 0.35)
        + sun_color * sun * gloss * highlight * highlight * (0.25 + gloss)
        + rim_color * edge * openness * (1.0 - burnt) * (gloss + sqrt(albedo));

    float haze = depth * fog.x;
    haze *= haze / (1.0 + max(position.z, 0.0) * fog.y);
    result = exposed(mix(result, fog_color, haze / (1.0 + haze)));
#ifdef VEIL
    float opacity = clamp(paint.a * (1.0 + edge), 0.0, 1.0) * veil;
    color = vec4(result, 1.0) * opacity;
#else
    color = vec4(result, 1.0);
#endif
}
