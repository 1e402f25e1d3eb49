// A die is traced as the space inside its faces and a sphere, which blunts its corners. Its sphere's radius is 1.
#include "print.glsl"

uniform samplerBuffer rows;
uniform samplerBuffer faces;  // Each face has its right, up and normal. A d20's come first, and then a d6's.
uniform sampler2D marks;  // Each face has a cell, in the same order, in rows of six.

in vec2 pixel;
flat in int row;

out vec4 color;

const vec3 LAMP = vec3(-0.45, 0.6, 0.66);
const vec3 GOLD = vec3(1.0, 0.74, 0.16);

vec3 normal_of(int face) {
    return texelFetch(faces, face * 3 + 2).xyz;
}

// `turn` leads from the viewer's axes to the die's. The result has premultiplied alpha.
vec4 traced(vec2 at, mat3 turn, int sides, int value, vec3 body, vec3 ink, float rested, float radius) {
    float chord = 1.0 - dot(at, at);
    if (chord < 0.0) return vec4(0.0);
    int first = sides == 20 ? 0 : 20, face = first;
    float depth = sides == 20 ? 0.815 : 0.665, enters = -9.0, leaves = sqrt(chord);
    vec3 origin = turn * vec3(at, 0.0), ray = -turn[2];
    for (int pair = 0; pair < sides / 2; pair++) {
        vec3 normal = normal_of(first + pair);
        float slope = dot(normal, ray), away = slope < 0.0 ? -1.0 : 1.0, offset = dot(normal, origin) * away;
        slope = max(abs(slope), 1e-5);
        float near = (-depth - offset) / slope;
        if (near > enters) face = first + (away < 0.0 ? pair : sides - 1 - pair);
        enters = max(enters, near);
        leaves = min(leaves, (depth - offset) / slope);
    }
    bool is_corner = enters < -sqrt(chord);
    enters = max(enters, -sqrt(chord));
    if (enters > leaves) return vec4(0.0);

    // Near an edge, the faces' normals are blended, so that it looks worn round and catches the light.
    vec3 point = origin + ray * enters;
    float softness = sides == 20 ? 70.0 : 26.0, total = exp(softness * (length(point) - 1.0));
    vec3 blended = point * total;
    float most = total;
    for (int pair = 0; pair < sides / 2; pair++) {
        vec3 normal = normal_of(first + pair);
        float along = dot(normal, point), weight = exp(softness * (abs(along) - depth));
        blended += normal * sign(along) * weight;
        total += weight;
        most = max(most, weight);
    }
    vec3 facing = normalize(blended) * turn;
    float edge = 1.0 - most / total;

    float span = sides == 20 ? 0.9 : 1.3;
    vec2 on_face = vec2(dot(point, texelFetch(faces, face * 3).xyz), -dot(point, texelFetch(faces, face * 3 + 1).xyz));
    vec2 cell = (clamp(on_face / span + 0.5, 0.02, 0.98) + vec2(face % 6, face / 6)) / vec2(6.0, 5.0);
    float mark = is_corner ? 0.0 : textureLod(marks, cell, log2(64.0 / (span * radius))).r;
    bool is_top = face - first == value - 1;
    mark *= is_top ? 1.0 : 1.0 - (sides == 20 ? 0.6 : 0.3) * rested;

    float lit = max(dot(facing, LAMP), 0.0), shine = max(dot(facing, normalize(LAMP + vec3(0.0, 0.0, 1.0))), 0.0);
    float swirl = sin(7.0 * point.x + 3.0 * sin(5.0 * point.y + 4.0 * point.z)) * sin(6.0 * point.z + 2.0 * point.y);
    vec3 paint = mix(body * (1.0 + 0.05 * swirl) + 0.3 * edge, ink, mark);
    float light = 0.3 + 0.78 * lit + 0.12 * max(dot(facing, vec3(0.7, -0.6, 0.3)), 0.0);
    light = mix(light, is_top ? 1.02 : 0.86 * light, rested * (1.0 - 2.0 * edge));
    light *= 1.0 + 0.12 * dot(at, LAMP.xy);
    return vec4(paint * light + 0.4 * pow(shine, 70.0) * (1.0 - mark) + 0.06 * pow(shine, 8.0), 1.0);
}

void main() {
    vec4 place = texelFetch(rows, row + 1);  // It has the middle and the radius in pixels, and the sides.
    vec4 across = texelFetch(rows, row + 2), up = texelFetch(rows, row + 3), toward = texelFetch(rows, row + 4);
    vec4 body = texelFetch(rows, row + 5), ink = texelFetch(rows, row + 6);
    float height = across.w, opacity = up.w, gold = body.w, age = ink.w;
    mat3 turn = mat3(across.xyz, up.xyz, toward.xyz);
    vec2 at = (pixel - place.xy) / place.z * vec2(1.0, -1.0);

    vec4 die = vec4(0.0);
    float rested = ease(-0.1, 0.15, age);
    for (int tap = 0; tap < 4; tap++) {
        vec2 nudge = mat2(0.5, 0.25, -0.25, 0.5) * (vec2(tap % 2, tap / 2) - 0.5) / place.z;
        die += 0.25 * traced(at + nudge, turn, int(place.w), int(toward.w), body.rgb, ink.rgb, rested, place.z);
    }

    float shadow = 0.6 * ease(1.15, 0.6, length(at - vec2(0.1, -0.16) * (1.0 + 2.5 * height))) / (1.0 + height);
    float outward = length(at), bearing = atan(at.y, at.x + 1e-6), flash = exp(-3.0 * max(age, 0.0));
    float rays = 0.5 + 0.5 * sin(12.0 * bearing + 1.5 * age);
    float halo = ease(1.5 + (0.8 + 1.2 * flash) * rays, 0.6, outward) * (0.5 + 0.5 * flash);
    halo += flash * ease(0.2, 0.0, abs(outward - 1.0 - 3.5 * age));
    vec4 behind = mix(vec4(0.0, 0.0, 0.0, shadow), vec4(0.8 * GOLD, 0.3) * min(halo, 1.0), gold);
    die.rgb += die.a * gold * flash * flash * 0.55;
    color = die + behind * (1.0 - die.a);
    if (print_frame.y > 0.0 && color.a > 0.0) {
        vec3 seen = color.rgb / color.a;
        color.rgb = vec3(printed(mix(seen, vec3(max(seen.r, max(seen.g, seen.b))), 0.22), 0.0) * color.a);
    }
    color *= opacity;
}
