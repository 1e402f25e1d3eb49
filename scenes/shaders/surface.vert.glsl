uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 world_to_shadow;
uniform float shadow_texel;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 pigment;  // colour, openness
in vec4 finish;   // pattern, tile, gloss, glow

#ifdef SKINNED
uniform samplerBuffer bones;
in vec4 skin;  // bone, second bone, its weight

mat3x4 bone(float number) {
    int row = int(number + 0.5) * 4;
    return mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}
#endif

#ifdef DRIFTING
uniform samplerBuffer copies;  // place and size, then the axis and angle of its tumble
uniform float first_copy;

vec3 tumbled(vec3 v, vec4 turn) {
    return mix(dot(turn.xyz, v) * turn.xyz, v, cos(turn.w)) + cross(turn.xyz, v) * sin(turn.w);
}
#endif

out vec3 position;
out vec3 normal;
out vec3 rest_position;  // in tiles, before posing, so that patterns stay put on a moving body
out vec3 rest_normal;
out vec3 shadow_position;
out vec4 paint;
out vec2 shine;
flat out vec2 pattern;

void main() {
    vec4 point = p3d_Vertex;
    vec3 facing = p3d_Normal;
#ifdef SKINNED
    mat3x4 pose = bone(skin.x) * (1.0 - skin.z) + bone(skin.y) * skin.z;
    point.xyz = point * pose;
    facing = vec4(facing, 0.0) * pose;
#endif
#ifdef DRIFTING
    int row = (int(first_copy) + gl_InstanceID) * 2;
    vec4 place = texelFetch(copies, row), turn = texelFetch(copies, row + 1);
    point.xyz = place.xyz + tumbled(point.xyz, turn) * place.w;
    facing = tumbled(facing, turn);
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * point;
#ifndef DEPTH_ONLY
    position = (p3d_ModelMatrix * point).xyz;
    normal = normalize(mat3(p3d_ModelMatrix) * facing + 1e-7);
    rest_position = p3d_Vertex.xyz / finish.y;
    rest_normal = p3d_Normal;
    shadow_position = (world_to_shadow * vec4(position + normal * shadow_texel * 1.8, 1.0)).xyz;
    paint = pigment;
    shine = finish.zw;
    pattern = finish.xy;
#endif
}
