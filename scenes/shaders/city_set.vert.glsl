// The set fills most of every frame, so it is lit here, once for each vertex, by the rules of surface.frag.glsl.
uniform mat4 p3d_ModelMatrix, p3d_ModelViewProjectionMatrix, world_to_shadow;
uniform float shadow_texel;
uniform vec3 eye, sun_direction, sun_color, sky_color, ground_color, rim_color, fog_color, sunward_haze;
uniform vec2 fog;
uniform vec4 focus;  // what the camera is on, and how far round it the set is fully lit
uniform vec4 flares[2 * FLARES];
uniform float power;  // 1 while a building's lights are on

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // colour, baked sunlight
in vec4 finish;   // layer, tile (on a picture: across it), gloss, glow
in vec4 skin;     // up the picture, baked lamplight

out vec2 uv;
flat out float layer;
out vec3 shaded;
out vec4 veil;  // light added by haze and shine, and the share that the haze lets through
#ifdef LACE
out vec3 glow;
#endif
#if defined(SHADOWS) && !defined(DISTANT)
out vec3 sunny;
out vec3 shadow_position;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 position = (p3d_ModelMatrix * p3d_Vertex).xyz, n = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    float depth = distance(eye, position);
    vec3 view = (eye - position) / depth;

    vec3 lean = abs(p3d_Normal);
    vec2 projected = lean.z > max(lean.x, lean.y) ? p3d_Vertex.xy : lean.x > lean.y ? p3d_Vertex.yz : p3d_Vertex.xz;
    layer = finish.x;
    uv = layer < float(FIRST_PICTURE) ? projected / finish.y : vec2(finish.y, skin.x);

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
    clear *= mix(0.4, 0.92, 1.0 / (1.0 + aside * aside));
    veil.a = clear;
    vec3 albedo = pigment.rgb * clear;
#ifdef LACE
    glow = albedo * finish.w * power;
#else
    light += finish.w * power;
#endif
#if defined(SHADOWS) && !defined(DISTANT)
    shadow_position = (world_to_shadow * vec4(position + n * shadow_texel * 1.8, 1.0)).xyz - vec3(0.0, 0.0, 0.0004);
    vec2 outward = abs(shadow_position.xy - 0.5);
    sunny = albedo * sun * mix(1.0, pigment.a, ease(0.42, 0.5, max(outward.x, outward.y)));
    shaded = albedo * light;
#else
    shaded = albedo * (light + sun * pigment.a);
#endif
}
