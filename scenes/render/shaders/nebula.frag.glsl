uniform sampler2D nebula;

in vec2 uv;
centroid in vec4 tint;
centroid in vec3 haze;

out vec4 color;

void main() {
    vec4 cloud = mix(vec4(0.5, 0.2, 0.8, 0.0), texture(nebula, uv), tint.a);  // The channels are gas, edges, freedom from dust, and stars.
    float gas = cloud.r * cloud.r, edges = cloud.g * cloud.g;
    vec3 light = tint.rgb * (0.02 + 0.22 * gas) + (tint.rgb * 0.5 + tint.brg * 0.22) * edges * gas * 0.55;
    light = light * (0.3 + 0.7 * cloud.b) + haze * (0.62 + 0.5 * gas + 0.2 * cloud.b) + 0.06 * cloud.a * cloud.b;
    color = SOLID(light);
}
