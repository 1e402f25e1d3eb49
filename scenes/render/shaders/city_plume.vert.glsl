// A column of smoke is one strip that turns its face to the camera, so that each pixel of it is shaded only once.
#include "depth_cues.glsl"

uniform mat4 p3d_ViewProjectionMatrix;
uniform samplerBuffer copies;  // Each has its foot and when it begins, and then its width there and when it ends.
uniform vec3 eye, sun_direction, sun_color, sky_color, fog_color;
uniform vec2 fog;
uniform float time;

in vec4 p3d_Vertex;  // It holds the way across the column (-1 to 1), and up it (0 to 1).

out vec3 place;  // It holds the way across the strip times its width, the way up the picture, and that width.
centroid out vec4 shade;  // It holds the light on the smoke's shaded side, and its density.
centroid out vec4 sunny;  // It holds the sun's light, and how far to the right that comes from.
centroid out vec3 firelight;

const float HEIGHT = 20.0, SPREAD = 3.6, RISE_SECONDS = 9.0;
const vec3 WIND = vec3(0.42, 0.2, 0.0);

void main() {
    vec4 foot = texelFetch(copies, gl_InstanceID * 2), size = texelFetch(copies, gl_InstanceID * 2 + 1);
    float up = p3d_Vertex.y, width = size.x * (1.0 + SPREAD * up), age = time - foot.w;
    vec3 middle = foot.xyz + (vec3(0.0, 0.0, 1.0) + WIND * up) * up * HEIGHT * size.x;
    middle.xy += 0.22 * width * up * sin(vec2(7.0, 5.0) * up - 0.35 * time + foot.xy);
    float depth = distance(eye, middle);
    vec3 view = (eye - middle) / depth, across = normalize(vec3(-view.y, view.x, 0.0) + 1e-5);
    gl_Position = p3d_ViewProjectionMatrix * vec4(middle + across * width * p3d_Vertex.x, 1.0);
    // The billows grow with the column as they rise.
    place = vec3(p3d_Vertex.x * width, log(1.0 + SPREAD * up) * HEIGHT / SPREAD / 4.0 - 0.07 * time + foot.x, width);

    float density = ease(0.0, 0.03, up) * ease(1.0, 0.45, up) * ease(0.0, 0.3, 1.3 * age / RISE_SECONDS - up);
    density *= ease(0.0, 0.3, up + 0.3 - 1.3 * (time - size.y) / RISE_SECONDS);
    // It thins where it would hide the fight, and from above, where it would be seen edge on.
    density *= ease(1.0, 1.7, depth / subject_distance) * ease(1.5, 4.0, depth / width) * ease(0.9, 0.65, view.z);
    float haze = depth * fog.x, clear = 1.0 / (1.0 + 0.6 * haze * haze), albedo = 0.03 + 0.07 * up;
    shade = vec4(mix(fog_color, sky_color * albedo + 0.25 * depth_cues(depth).haze, clear), density);
    sunny = vec4((0.55 * sun_color + sky_color) * albedo * clear, dot(across, sun_direction));
    firelight = vec3(0.9, 0.2, 0.03) * exp(-17.0 * up) * clear * (1.0 + 0.15 * sin(7.0 * time + foot.y));
}
