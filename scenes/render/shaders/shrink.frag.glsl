// This makes a quarter-size copy of the light above a threshold.
uniform sampler2D source;
uniform float threshold;
in vec2 uv;
out vec4 color;

void main() {
    vec2 a = 1.0 / vec2(textureSize(source, 0)), b = vec2(a.x, -a.y);
    vec3 light = (texture(source, uv + a) + texture(source, uv - a) + texture(source, uv + b) + texture(source, uv - b)).rgb / 4.0;
    light = any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 64.0);  // One bad pixel would spread to a black square.
    float peak = max(max(light.r, light.g), max(light.b, 1e-4));
    color = vec4(light * clamp(peak - threshold, 0.0, 4.0) / peak, 1.0);
}
