// The set fills most of every frame, so it is lit here, once for each vertex, by the rules of surface.frag.glsl.
#include "depth_cues.glsl"

uniform mat4 p3d_ModelMatrix, p3d_ModelViewProjectionMatrix, world_to_shadow;
uniform float shadow_texel;
uniform vec2 shadow_middle;  // The map moves in steps, but gives way to the baked shadows smoothly round this point.
uniform vec3 eye, sun_direction, sun_color, sky_color, ground_color, rim_color, key_color, fog_color, sunward_haze;
uniform vec2 fog;
uniform vec4 focus;  // It holds the camera's target, and how far round it the scenery is fully lit.
uniform vec4 flares[2 * FLARES];
uniform float power;  // It is 1 while a building's lights are on.

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // It holds colour and baked sunlight.
in vec4 finish;   // It holds layer, tile (or the way across a picture), gloss and glow.
in vec4 skin;     // It holds the way up a picture, and baked lamplight.

out vec2 uv;
flat out vec2 layer;  // It holds the picture's number, and 1 unless the surface gives light.
centroid out vec4 shaded;  // It holds the light in a shadow, and the share of colour that is taken out.
centroid out vec4 veil;  // It holds the light added by haze and shine, and the share that the haze lets through.
#ifdef LACE
centroid out vec3 glow;
#endif
#if defined(SHADOWS) && !defined(DISTANT)
centroid out vec3 sunny;
out vec3 shadow_position;
#endif

#ifdef RUNNER
#include "runner.glsl"
#elif defined(LITTER)
#include "litter.glsl"
#endif

void main() {
#ifdef RUNNER
    pose_runner();
#elif defined(LITTER)
    pose_litter();
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 position = (p3d_ModelMatrix * p3d_Vertex).xyz, n = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    float depth = distance(eye, position);
    vec3 view = (eye - position) / depth;

    vec3 lean = abs(p3d_Normal);
    vec2 projected = lean.z > max(lean.x, lean.y) ? p3d_Vertex.xy : lean.x > lean.y ? p3d_Vertex.yz : p3d_Vertex.xz;
    layer = vec2(finish.x, finish.w * power < 0.3);
    uv = finish.x < float(FIRST_PICTURE) ? projected / finish.y : vec2(finish.y, skin.x);

    vec3 light = mix(ground_color, sky_color, n.z * 0.5 + 0.5) + skin.yzw * power;
    for (int i = 0; i < FLARES; i++) {
        vec3 toward = (flares[2 * i].xyz - position) / flares[2 * i].w;
        float squared = dot(toward, toward) + 1e-6;
        float fall = 1.0 / (1.0 + squared);
        light += flares[2 * i + 1].rgb * (max(dot(n, toward) * inversesqrt(squared), 0.0) + 0.1) * fall * fall;
    }
    vec3 sun = sun_color * max(dot(n, sun_direction), 0.0);

    float haze = depth * fog.x;
    haze *= haze / (1.0 + max(position.z, 0.0) * fog.y);
    float clear = 1.0 / (1.0 + haze), sunward = max(dot(-view.xy, normalize(sun_direction.xy)), 0.0);
    // Enamel, chrome and glass mirror the sky above the horizon, and glint.
    vec3 mirrored = reflect(-view, n);
    float polish = ease(0.35, 1.0, finish.z), edge = 1.0 - abs(dot(n, view));
    vec3 shine = (rim_color + sky_color) * ease(-0.1, 0.4, mirrored.z) * (0.06 + 0.5 * edge * edge * edge)
        + sun * pigment.a * 0.5 * pow(max(dot(mirrored, sun_direction), 0.0), 12.0);
    veil = vec4(mix(fog_color + sunward_haze * pow(sunward, 4.0), shine * polish, clear), clear);

    // Away from the action the set sinks into shade, so that the figures stand out from it.
    float aside = distance(position.xy, focus.xy) / focus.w;
    float lit = 1.0 / (1.0 + aside * aside);
    DepthCues cues = depth_cues(depth);
    veil.rgb += cues.haze * clear;
    clear *= mix(0.42, 0.85, lit) * cues.kept;
    veil.a = clear / sqrt(cues.kept);
    // The figures' key light spills on the street round them, so that their shadows have something to fall on.
    light += key_color * (0.55 * lit * lit * max(n.z, 0.0) * ease(3.0, 0.5, position.z));
    vec3 albedo = pigment.rgb * clear;
#ifdef LACE
    glow = albedo * finish.w * power;
#else
    light += finish.w * power;
#endif
#if defined(SHADOWS) && !defined(DISTANT)
    shadow_position = (world_to_shadow * vec4(position + n * shadow_texel * 1.8, 1.0)).xyz - vec3(0.0, 0.0, 0.0004);
    vec2 outward = abs(shadow_position.xy - shadow_middle);
    sunny = albedo * sun * mix(1.0, pigment.a, ease(0.39, 0.465, max(outward.x, outward.y)));
    shaded = vec4(albedo * light, cues.grey);
#else
    shaded = vec4(albedo * (light + sun * pigment.a), cues.grey);
#endif
}
