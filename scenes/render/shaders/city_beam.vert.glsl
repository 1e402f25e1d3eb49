// A searchlight's beam is a long strip that sweeps the sky and turns its face to the camera.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye;
uniform float time;

in vec4 p3d_Vertex;  // This is the lamp's place.
in vec3 p3d_Normal;  // It holds the way across the beam (-1 to 1), along it (0 to 1), and the beam's phase.

centroid out vec2 place;

const float LENGTH = 620.0, SPREAD = 22.0;

void main() {
    float phase = p3d_Normal.z;
    vec3 aim = normalize(vec3(0.55 * sin(time * 0.23 + phase), 0.5 * sin(time * 0.17 + phase * 2.3), 1.0));
    place = p3d_Normal.xy;
    vec3 middle = p3d_Vertex.xyz + aim * LENGTH * place.y;
    vec3 across = normalize(cross(aim, eye - middle)) * (1.2 + SPREAD * place.y);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(middle + across * place.x, 1.0);
}
