// This blurs what is out of focus over a disc. A pixel's alpha is its sharpness, and sharp ones do not bleed.
uniform sampler2D source;
uniform float reach;  // It is the widest blur's radius, in heights of the frame.
in vec2 uv;
out vec4 color;

const int TAPS = 20;
const float GOLDEN_ANGLE = 2.39996;

void main() {
    vec2 size = vec2(textureSize(source, 0));
    vec4 middle = textureLod(source, uv, 0.0);
    vec2 radius = reach * (1.0 - clamp(middle.a, 0.0, 1.0)) * vec2(size.y / size.x, 1.0);
    vec4 sum = vec4(clamp(middle.rgb, 0.0, 64.0), 1.0) * 0.01;
    for (int i = 0; i < TAPS; i++) {
        float angle = GOLDEN_ANGLE * float(i), outward = sqrt((float(i) + 0.5) / float(TAPS));
        vec4 tap = textureLod(source, uv + radius * outward * vec2(cos(angle), sin(angle)), 0.0);
        sum += vec4(clamp(tap.rgb, 0.0, 64.0), 1.0) * ease(0.95, 0.7, tap.a);
    }
    color = vec4(sum.rgb / sum.a, 1.0);
}
