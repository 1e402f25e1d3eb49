// This turns a picture into a worn black-and-white print. The scene and the HUD both go through it.
uniform vec4 print_frame;  // It holds the frame's number, its brightness, and the weave in pixels.
uniform vec2 screen;

float printed(vec3 picture, float vignette) {
    // Blue counts for little, as through a camera's yellow filter, which darkens the sky and brings out faces.
    float grey = dot(picture, vec3(0.42, 0.45, 0.13));
    grey = mix(grey, ease(0.0, 0.95, grey), 0.65);
    vec2 at = gl_FragCoord.xy / screen.y, middle = gl_FragCoord.xy / screen - 0.5;
    grey *= print_frame.y * (0.98 - vignette * dot(middle, middle));

    float frame = print_frame.x;
    vec2 cell = floor(gl_FragCoord.xy / max(screen.y / 600.0, 1.0)) + frame * vec2(37.0, 17.0);
    float grain = hash(cell) + hash(floor(cell * 0.5) + 91.0) - 1.0;
    grey += grain * (0.025 + 0.2 * grey * (1.0 - grey));

    // A scratch wanders for some frames, and a speck of dust lasts for one.
    float run = floor(frame / 9.0), along = hash(vec2(run, 3.0)) * 2.6 + 0.002 * sin(frame * 1.7);
    grey += 0.16 * ease(0.0016, 0.0, abs(at.x - along)) * hash(vec2(frame, floor(at.y * 14.0)));
    vec2 speck = (at - vec2(hash(vec2(frame, 5.0)) * 4.0, hash(vec2(frame, 8.0)))) * vec2(1.0, 0.6);
    grey *= ease(0.002, 0.004, length(speck) + 0.002 * grain);
    return clamp(0.02 + 0.96 * grey, 0.0, 1.0);
}
