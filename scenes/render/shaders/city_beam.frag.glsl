uniform vec3 beam_color;

centroid in vec2 place;

out vec4 color;

void main() {
    float fade = 1.0 - place.y;
    color = vec4(beam_color * ease(1.0, 0.35, abs(place.x)) * fade * fade * fade, 0.0);
}
