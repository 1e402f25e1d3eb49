// A hulk is always far behind the subject, so it has a dim light of its own and a haze that layers it by distance.
#include "depth_cues.glsl"
#include "mist.glsl"

uniform mat4 p3d_ModelMatrix, p3d_ModelViewProjectionMatrix;
uniform vec3 eye, sun_direction;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // It holds colour and openness.
in vec4 finish;   // The first number is the pattern.

out vec2 uv;
centroid out vec3 lit;
centroid out vec4 haze;  // It holds the haze's light, and the share that it lets through.
flat out float pattern;

const vec3 SUN = vec3(0.75, 0.72, 0.72), RIM = vec3(6.0, 4.0, 2.4);
const vec3 SKY = vec3(0.06, 0.1, 0.2), NEBULA = vec3(0.13, 0.36, 0.52);
const vec3 INSIDE = vec3(0.09, 0.46, 0.5);  // A faint, cold light shows the decks within.
const float HALF_HIDDEN = 1300.0;  // The haze hides half of a hulk at this distance.
const float TILE = 36.0;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 away = (p3d_ModelMatrix * p3d_Vertex).xyz - eye, n = normalize(mat3(p3d_ModelMatrix) * p3d_Normal + 1e-7);
    float depth = length(away), sunward = dot(n, sun_direction);
    vec3 view = -away / depth, lean = abs(p3d_Normal);
    float edge = 1.0 - abs(dot(n, view)), backlit = 0.6 - 0.4 * dot(view, sun_direction);
    vec3 light = mix(NEBULA, SKY, n.z * 0.5 + 0.5) * (0.6 + edge) + SUN * max(sunward, 0.0) * max(sunward, 0.0)
        + RIM * edge * edge * edge * backlit * ease(-0.2, 0.5, sunward);
    // What lies straight below is hazier, so that a map seen from above has a quiet floor.
    float thickness = 0.08 + depth / HALF_HIDDEN + 1.1 * ease(0.5, 0.95, view.z), clear = 1.0 / (1.0 + thickness);
    lit = pigment.rgb * mix(INSIDE * (0.5 + abs(sunward)), light, pigment.a * pigment.a) * clear * min(depth_cues(depth).kept, 0.5);
    haze = vec4(0.58 * mist(-view, sun_direction) * (1.0 - clear), clear);
    uv = (lean.z > 2.0 * max(lean.x, lean.y) ? p3d_Vertex.yx : lean.x > lean.y ? p3d_Vertex.yz : p3d_Vertex.xz) / TILE;
    pattern = finish.x;
}
