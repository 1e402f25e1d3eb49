// This turns light into a picture, with bloom, a vignette, the film curve and a little grain against banding.
// With SMOOTH it also anti-aliases, by blending along each edge and never across it.
#include "print.glsl"

uniform sampler2D source, halo;
#ifdef DEFOCUSED
uniform sampler2D defocused;
#endif
in vec2 uv;
out vec4 color;

void main() {
    vec3 bloom = textureLod(halo, uv, 0.0).rgb;
    float vignette = 1.0 - 0.9 * dot(uv - 0.5, uv - 0.5);
    vec4 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
#ifdef DEFOCUSED
    light.rgb = mix(light.rgb, textureLod(defocused, uv, 0.0).rgb, ease(0.92, 0.7, light.a));
#endif
    vec3 picture = develop((light.rgb + bloom) * vignette);
#ifdef SMOOTH
    // Pixels are shaded in fours. Each looks at its outer corner, and between them they find the edge's direction.
    vec2 pixel = 1.0 / vec2(textureSize(source, 0)), outward = mod(floor(gl_FragCoord.xy), 2.0) - 0.5;
    float corner = textureLod(source, uv + outward * pixel, 0.0).g;
    corner = sqrt(corner / (corner + 0.4));
    vec2 along = vec2(dFdy(corner), -dFdx(corner));
    along /= min(abs(along.x), abs(along.y)) + 0.01 + corner * 0.05;
    along = clamp(along, -3.5, 3.5) * 0.43 * pixel;
    picture += develop((textureLod(source, uv + along, 0.0).rgb + bloom) * vignette);
    picture += develop((textureLod(source, uv - along, 0.0).rgb + bloom) * vignette);
    picture /= 3.0;
#endif
#ifdef NEWSREEL
    color = vec4(vec3(printed(picture, 0.4)), 1.0);
#else
    color = vec4(picture + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
#endif
}
