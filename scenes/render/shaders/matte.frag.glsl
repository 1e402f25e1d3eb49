uniform vec2 unit_id;  // It holds the low and high bytes, each as a share of 255.
#ifdef TEXTURED
uniform sampler2D base_texture;
uniform float cutoff;
in vec2 texture_uv;
#endif
#ifdef VEIL
in float opacity;
#endif

out vec4 color;

void main() {
#ifdef TEXTURED
    if (texture(base_texture, texture_uv).a < cutoff) discard;
#endif
#ifdef VEIL
    if (opacity < 0.2) discard;
#endif
    color = vec4(unit_id, 0.0, 1.0);
}
