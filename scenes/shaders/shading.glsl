// The light on a figure, in parts that its pattern and the shadow map then scale. Either stage may work it out.
uniform vec3 eye, sun_direction, sun_color, sky_color, ground_color, rim_color, fill_color, lamp_color, fog_color;
uniform vec2 fog;                  // density, and how fast it thins with height
uniform vec4 flares[2 * FLARES];   // position and radius, then colour
uniform vec4 condition;            // glow, char, flash, embers
uniform float veil;                // how much of its see-through parts is left

#if defined(SHADOWS) && !defined(DRIFTING) && !defined(VEIL)
#define SHADOWED
#endif

struct Shading {
    vec4 shaded;  // what it gives off in a shadow; its gloss
    vec4 sunny;   // what the sun adds; the strength of its glint
    vec4 added;   // rim, flash and haze; the share that the haze lets through
    vec4 aside;   // how far it is turned from the glint; how charred it is, or in a veil its opacity
};

Shading shade(vec3 position, vec3 n, vec4 paint, vec2 shine) {
    float depth = distance(eye, position);
    vec3 view = (eye - position) / depth, albedo = max(paint.rgb, 0.0);
    float gloss = shine.x, glow = shine.y * condition.x, edge = 1.0 - abs(dot(n, view));
    edge *= edge * edge;
#ifdef VEIL
    n = faceforward(n, -view, n);
    float sun = abs(dot(n, sun_direction)) * 0.6, openness = 1.0;
    float wear = clamp(paint.a * (1.0 + edge), 0.0, 1.0) * veil;
#else
    float sun = max(dot(n, sun_direction), 0.0) * (0.5 + 0.5 * paint.a), openness = paint.a;
    float wear = condition.y * max(1.0 - glow, 0.0);
#endif
    vec3 light = (mix(ground_color, sky_color, n.z * 0.5 + 0.5) + fill_color * abs(dot(n, view))) * openness;
    for (int i = 0; i < FLARES; i++) {
        vec3 toward = (flares[2 * i].xyz - position) / flares[2 * i].w;
        float squared = dot(toward, toward) + 1e-6;
        float fall = 1.0 / (1.0 + squared);
        light += flares[2 * i + 1].rgb * (max(dot(n, toward) * inversesqrt(squared), 0.0) + 0.1) * fall * fall;
    }
    float burnt = condition.y * ease(0.25, 0.6, condition.y);
    vec3 added = condition.z * (0.2 + edge) * vec3(1.0, 0.6, 0.35)
        + rim_color * edge * openness * (1.0 - burnt) * (gloss + sqrt(albedo * (1.0 - 0.93 * burnt)));

    float haze = depth * fog.x;
    haze *= haze / (1.0 + max(position.z, 0.0) * fog.y);
    float clear = 1.0 / (1.0 + haze);
    return Shading(
        vec4(albedo * (light + glow) * clear, gloss),
        vec4(albedo * sun_color, 1.0) * sun * clear,
        vec4(mix(fog_color, added, clear), clear),
        vec4(n - normalize(sun_direction + view), wear)
    );
}
