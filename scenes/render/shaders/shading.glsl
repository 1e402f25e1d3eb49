// This finds the light on a figure, in parts that its pattern and the shadow map then scale. Either stage may call it.
uniform vec3 eye, sun_direction, sun_color, sky_color, ground_color, rim_color, fill_color, lamp_color, fog_color;
uniform vec3 key_direction, key_color, back_direction, back_color;  // These two lights go round with the camera.
uniform vec2 fog;                  // It holds the density, and how fast that thins with height.
uniform vec4 flares[2 * FLARES];   // Each pair is a position and radius, and then a colour.
uniform vec4 condition;            // It holds glow, char, flash and embers.
uniform float emphasis;            // It is 1 for the shot's subjects, and less for any other figure.
uniform float veil;                // This much of the see-through parts is left.

#if defined(SHADOWS) && !defined(VEIL)
#define SHADOWED
#endif

struct Shading {
    vec4 shaded;  // It holds the light given off in a shadow, and the gloss.
    vec4 sunny;   // It holds what the sun adds, and the strength of the glint.
    vec4 added;   // It holds rim, flash and haze, and the share that the haze lets through.
    vec4 aside;   // It holds the turn away from the glint, and the charring or a veil's opacity.
};

Shading shade(vec3 position, vec3 n, vec4 paint, vec2 shine) {
    float depth = distance(eye, position);
    vec3 view = (eye - position) / depth, albedo = max(paint.rgb, 0.0);
    albedo = mix(vec3(luminance(albedo)), albedo, 0.4 + 0.6 * emphasis) * emphasis;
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
    // White paint takes less of the key light, or it would burn out.
    light += key_color * max(dot(n, key_direction), 0.0) * (0.35 + 0.65 * openness) * (1.0 - 0.7 * luminance(albedo));
    for (int i = 0; i < FLARES; i++) {
        vec3 toward = (flares[2 * i].xyz - position) / flares[2 * i].w;
        float squared = dot(toward, toward) + 1e-6;
        float fall = 1.0 / (1.0 + squared);
        light += flares[2 * i + 1].rgb * (max(dot(n, toward) * inversesqrt(squared), 0.0) + 0.1) * fall * fall;
    }
    float burnt = condition.y * ease(0.25, 0.6, condition.y);
    vec3 added = condition.z * (0.2 + edge) * vec3(1.0, 0.6, 0.35)
        + rim_color * edge * openness * (1.0 - burnt) * (gloss + sqrt(albedo * (1.0 - 0.93 * burnt)));
    // A flat deck is all edge when it is seen at a slant, so it gets less.
    float backlit = ease(-0.25, 0.6, dot(n, back_direction)) * (1.0 - 0.8 * ease(0.8, 0.97, n.z));
    added += back_color * emphasis * edge * backlit * openness * (1.0 - burnt) * (0.04 + sqrt(albedo));

    float haze = depth * fog.x;
    haze *= haze / (1.0 + max(position.z, 0.0) * fog.y);
    float clear = 1.0 / (1.0 + haze);
    vec3 fogged = mix(fog_color, added, clear), lamps = albedo * glow * clear;
    return Shading(
        vec4(albedo * light * clear + lamps, gloss),
        vec4(albedo * sun_color, 1.0) * sun * clear,
        vec4(fogged, clear),
        vec4(n - normalize(sun_direction + view), wear)
    );
}
