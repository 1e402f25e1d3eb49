// Scenery falls back behind whoever the shot is about: it loses colour and contrast, and sinks into haze.
uniform vec3 haze_color;
uniform float haze_share;  // This much of the scenery far behind the subject is hidden.

struct DepthCues {
    float kept;  // This share of the scenery's own light is kept.
    float grey;  // This share of its colour is taken out.
    vec3 haze;
};

DepthCues depth_cues(float depth) {
    float ratio = depth / subject_distance, behind = ease(1.0, 2.3, ratio);
    float in_front = ease(0.8, 0.4, ratio);
    return DepthCues(
        (1.0 - haze_share * behind) * (1.0 - 0.45 * in_front),
        0.26 + 0.3 * behind + 0.15 * in_front,
        haze_color * haze_share * behind
    );
}
