// With RELIEF a figure is lit here, for each pixel. Without, it arrives lit, and only its glint is found here.
#include "shading.glsl"

#ifdef SCARS
#include "scars.glsl"
#endif

uniform sampler2DArray patterns;

in vec3 rest_position;
#ifdef SHADOWED
uniform sampler2DShadow shadow_map;
in vec3 shadow_position;
#endif
#ifdef TEXTURED
uniform sampler2D base_texture;
uniform float cutoff;
in vec2 texture_uv;
#endif
#ifdef RELIEF
in vec3 position;
centroid in vec3 normal, rest_normal;
centroid in vec4 paint;
centroid in vec2 shine;
flat in vec2 pattern;
#else
centroid in vec4 shaded, sunny, added, aside;
flat in vec4 pattern;
#endif

out vec4 color;

// This gives tone, gloss, lamplight and height, projected along the surface's main axis.
vec4 detail(vec3 lean) {
    vec2 uv = lean.z > max(lean.x, lean.y) ? rest_position.xy : lean.x > lean.y ? rest_position.yz : rest_position.xz;
#ifdef RELIEF
    // The axis may change between two pixels, which would mislead the usual choice of a level.
    vec3 across = dFdx(rest_position), down = dFdy(rest_position);
    return textureLod(patterns, vec3(uv, pattern.x), 0.5 * log2(max(dot(across, across), dot(down, down))) + 7.6);
#else
    return texture(patterns, vec3(uv, pattern.x));
#endif
}

#ifdef RELIEF
vec3 embossed(vec3 n, float height) {
    vec3 across = dFdx(position), down = dFdy(position);
    vec3 a = cross(down, n), b = cross(n, across);
    float area = dot(across, a);
    vec3 slope = (dFdx(height) * a + dFdy(height) * b) / (abs(area) + 1e-12) * sign(area);
    return normalize(n - slope * inversesqrt(1.0 + dot(slope, slope)));
}
#endif

float sunlight() {
#if !defined(SHADOWED)
    return 1.0;
#elif defined(SOFT_SHADOWS)
    vec3 p = shadow_position, a = vec3(0.9, 0.4, 0.0) / float(SHADOWS), b = vec3(-a.y, a.x, 0.0);
    return 0.25 * (texture(shadow_map, p + a) + texture(shadow_map, p - a)
                 + texture(shadow_map, p + b) + texture(shadow_map, p - b));
#else
    return texture(shadow_map, shadow_position);
#endif
}

void main() {
#ifdef RELIEF
    vec4 fine = detail(abs(rest_normal));
    vec3 n = embossed(normal * inversesqrt(dot(normal, normal) + 1e-9), fine.a * pattern.y * 0.012);
    Shading light = shade(position, n, paint, shine);
#else
    vec4 fine = detail(pattern.yzw);
    Shading light = Shading(shaded, sunny, added, aside);
#endif
#ifdef TEXTURED
    vec4 texel = texture(base_texture, texture_uv);
    if (texel.a < cutoff) discard;
    light.shaded.rgb *= texel.rgb;
    light.sunny.rgb *= texel.rgb;
#endif
    vec4 sun = light.sunny * sunlight();
    float gloss = min(light.shaded.a * fine.g * 2.0, 1.0), tone = fine.r * 2.0;
    float glint = 1.0 / (1.0 + dot(light.aside.xyz, light.aside.xyz) * (6.0 + 65.0 * gloss * gloss));
#ifndef VEIL
    tone *= 1.0 - 0.93 * light.aside.w * ease(0.25, 0.6, light.aside.w + 0.5 - fine.r);
#endif
    vec3 glow = lamp_color * condition.x * fine.b + vec3(3.0, 0.6, 0.08) * condition.w * ease(0.4, 0.25, fine.r);
    vec3 result = (light.shaded.rgb + sun.rgb) * tone + light.added.rgb + glow * light.added.a
        + sun_color * (sun.a * gloss * glint * glint * (0.25 + gloss));
#ifdef SCARS
    result = scarred(result, fine.r);
#endif
#ifdef VEIL
    color = vec4(exposed(result), 1.0) * light.aside.w;
#else
    color = SOLID(result);
#endif
}
