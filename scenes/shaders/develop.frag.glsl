// Light to picture: bloom, vignette, the film curve, and a little grain against banding.
uniform sampler2D source, halo;
in vec2 uv;
out vec4 color;

void main() {
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb + texture(halo, uv).rgb;
    vec3 picture = develop(light * (1.0 - 0.9 * dot(uv - 0.5, uv - 0.5)));
    color = vec4(picture + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
