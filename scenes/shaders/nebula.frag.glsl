uniform sampler2D nebula;

in vec2 uv;
in vec4 tint;

out vec4 color;

void main() {
    vec4 cloud = mix(vec4(0.5, 0.2, 0.8, 0.0), texture(nebula, uv), tint.a);  // gas, edges, clear of dust, stars
    float gas = cloud.r * cloud.r, edges = cloud.g * cloud.g;
    vec3 light = tint.rgb * (0.04 + 0.75 * gas) + (tint.rgb * 0.5 + tint.brg * 0.22) * edges * gas * 1.6;
    light = light * (0.12 + 0.88 * cloud.b) + 0.1 * cloud.a * cloud.b + vec3(0.002, 0.003, 0.007);
    color = vec4(exposed(light), 1.0);
}
