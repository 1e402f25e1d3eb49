#include "mist.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye, sun_direction;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // It holds the colour, and how much detail there is this far from the poles.

out vec2 uv;
centroid out vec4 tint;
centroid out vec3 haze;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + p3d_Vertex.xyz * 18000.0, 1.0);
    uv = p3d_Normal.xy;
    tint = pigment;
    haze = mist(p3d_Vertex.xyz, sun_direction);
}
