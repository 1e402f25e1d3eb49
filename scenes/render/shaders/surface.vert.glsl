#ifndef DEPTH_ONLY
#include "shading.glsl"
#endif

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 world_to_shadow;
uniform float shadow_texel;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // It holds colour and openness.
in vec4 finish;   // It holds pattern, tile, gloss and glow.

#if defined(RIGID) || defined(SUPPLE)
#define SKINNED
uniform samplerBuffer bones;
in vec4 skin;  // It holds the bone, the second bone and the second's weight.

mat3x4 bone(float number) {
    int row = int(number + 0.5) * 4;
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}
#endif

#ifdef SCARS
out vec3 hull_position;
#endif

#ifdef TEXTURED
in vec2 texture_place;
out vec2 texture_uv;
#endif

#if defined(DEPTH_ONLY) && defined(VEIL)
uniform float veil;
out float opacity;
#endif

#ifndef DEPTH_ONLY
out vec3 rest_position;  // It is in tiles, before posing, so that patterns stay put on a moving body.
#ifdef SHADOWED
out vec3 shadow_position;
#endif
#ifdef RELIEF
out vec3 position;
centroid out vec3 normal, rest_normal;
centroid out vec4 paint;
centroid out vec2 shine;
flat out vec2 pattern;
#else
centroid out vec4 shaded, sunny, added, aside;
flat out vec4 pattern;  // It holds the pattern's number, and the lean of the surface that it lies on.
#endif
#endif

void main() {
    vec4 point = p3d_Vertex;
    vec3 facing = p3d_Normal;
#ifdef SKINNED
    mat3x4 pose = bone(skin.x);
#ifdef SUPPLE
    pose += (bone(skin.y) - pose) * skin.z;
#endif
    point.xyz = point * pose;
    facing = vec4(facing, 0.0) * pose;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * point;
#ifdef SCARS
    hull_position = p3d_Vertex.xyz;
#endif
#ifdef TEXTURED
    texture_uv = texture_place;
#endif
#if defined(DEPTH_ONLY) && defined(VEIL)
    opacity = pigment.a * veil;
#endif
#ifndef DEPTH_ONLY
    vec3 at = (p3d_ModelMatrix * point).xyz, n = normalize(mat3(p3d_ModelMatrix) * facing + 1e-7);
    rest_position = p3d_Vertex.xyz / finish.y;
#ifdef SHADOWED
    shadow_position = (world_to_shadow * vec4(at + n * shadow_texel * 1.8, 1.0)).xyz - vec3(0.0, 0.0, 0.0004);
#endif
#ifdef RELIEF
    position = at, normal = n, rest_normal = p3d_Normal;
    paint = pigment, shine = finish.zw, pattern = finish.xy;
#else
    Shading light = shade(at, n, pigment, finish.zw);
    shaded = light.shaded, sunny = light.sunny, added = light.added, aside = light.aside;
    pattern = vec4(finish.x, abs(p3d_Normal));
#endif
#endif
}
