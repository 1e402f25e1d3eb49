// Each instance is a scatter of masonry, whose bits fall one after another from a wall to their places in the street.
uniform samplerBuffer copies;  // Each has where it lands and when it is shed, and then where it falls from and its size.
uniform float time;

vec4 posed_vertex;
vec3 posed_normal;

void pose_litter() {
    vec3 place = skin.yzw;
    float turn = skin.x;
    vec4 end = texelFetch(copies, gl_InstanceID * 2), start = texelFetch(copies, gl_InstanceID * 2 + 1);
    float angle = end.x * 12.9 + end.y * 7.3, seconds = 0.35 + 0.3 * sqrt(max(start.z, 0.0));
    float fallen = clamp((time - end.w - 0.35 * turn) / seconds, 0.0, 1.0), tumble = (1.0 - fallen) * (4.0 + 9.0 * turn);
    mat3 yaw = mat3(cos(angle), sin(angle), 0.0, -sin(angle), cos(angle), 0.0, 0.0, 0.0, 1.0);
    mat3 turned = yaw * mat3(1.0, 0.0, 0.0, 0.0, cos(tumble), sin(tumble), 0.0, -sin(tumble), cos(tumble));
    vec3 middle = mix(start.xyz, end.xyz + yaw * place * (0.9 + 0.25 * start.w), vec3(fallen, fallen, fallen * fallen));
    // A bit dwindles as it comes near the lens, and does so sooner while it is in the air.
    float size = start.w * min(8.0 * fallen, 1.0) * ease(0.0, mix(14.0, 6.0, fallen * fallen), distance(eye, middle) - 1.5);
    posed_vertex = vec4(middle + turned * p3d_Vertex.xyz * size, 1.0);
    posed_normal = turned * p3d_Normal;
}

// The rest of the shader reads the posed vertex. A little light from all round stands in for the lamps.
#define p3d_Vertex posed_vertex
#define p3d_Normal posed_normal
#define skin vec4(0.0, 0.3 * key_color)
