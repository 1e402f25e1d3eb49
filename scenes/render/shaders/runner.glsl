// Each instance is one civilian, who is posed here before being lit as a part of the set.
// manhattan/crowd.py lays out the rows, and models/city/civilian.py gives the joints and the STANCE of the STRIDE.
uniform samplerBuffer rows;

vec4 posed_vertex, posed_pigment;
vec3 posed_normal;

// This turns a point in the side view, so that what hangs down swings forward.
vec2 swung(vec2 point, float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point;
}

void pose_runner() {
    vec4 place = texelFetch(rows, gl_InstanceID * 3);  // It holds x, y, yaw and the number of strides taken.
    vec4 coat = texelFetch(rows, gl_InstanceID * 3 + 1);  // It holds a colour and a scale.
    vec4 legs = texelFetch(rows, gl_InstanceID * 3 + 2);  // It holds a colour, and a number that picks the rest.
    float joint = skin.x, phase = fract(place.w + (p3d_Vertex.x > 0.0 ? 0.5 : 0.0)), pick = fract(legs.w);
    vec2 hip = vec2(0.0, HIP - 0.1 - 0.035 * cos(12.566 * (place.w - STANCE / 2.0)));
    float lean = -0.16 - 0.16 * pick, angle = lean;
    vec2 at = hip, rest = vec2(0.0, HIP);

    if (joint == KNEE || joint == ANKLE || joint == HEM) {
        // A planted foot goes back exactly as fast as the body goes on.
        float swing = max(phase - STANCE, 0.0) / (1.0 - STANCE), reach = STRIDE * STANCE;
        float ahead = phase < STANCE ? 0.42 * reach - STRIDE * phase : reach * (ease(0.1, 0.92, swing) - 0.58);
        vec2 ankle = vec2(ahead, HIP - 2.0 * SHIN + 0.4 * sin(3.1416 * pow(swing, 0.7))), leg = ankle - hip;
        float line = atan(leg.x, -leg.y), bend = acos(min(length(leg) / (2.0 * SHIN), 1.0));
        if (joint == HEM) {
            angle = 0.7 * (line + bend);  // Each side of a skirt is pushed along by its own thigh.
        } else {
            at = joint == KNEE ? hip + swung(vec2(0.0, -SHIN), line + bend) : ankle;
            angle = joint == KNEE ? line : (line - bend) * ease(0.0, 0.15, swing) * ease(1.0, 0.7, swing);
            rest.y -= joint == KNEE ? SHIN : 2.0 * SHIN;
        }
    } else if (joint == ELBOW || joint == HAND) {
        float pump = -cos(6.283 * (phase + 0.08)), panic = step(0.85, pick);  // A few throw up their arms.
        float upper = mix(0.85 * pump - 0.15, 2.1 + 0.3 * pump, panic), lower = upper + mix(1.5, 0.7, panic);
        at = hip + swung(vec2(0.0, SHOULDER - HIP), lean) + swung(vec2(0.0, -FOREARM), upper);
        at += joint == HAND ? swung(vec2(0.0, -FOREARM), lower) : vec2(0.0);
        angle = joint == HAND ? lower : (upper + lower) / 2.0;
        rest.y = SHOULDER - (joint == HAND ? 2.0 : 1.0) * FOREARM;
    }

    bool worn = skin.z == 0.0 || skin.z == floor(legs.w);
    vec3 point = worn ? vec3(p3d_Vertex.x, at + swung(p3d_Vertex.yz - rest, angle)) * coat.w : vec3(0.0);
    vec3 n = vec3(p3d_Normal.x, swung(p3d_Normal.yz, angle));
    posed_vertex = vec4(place.xy + swung(point.xy, place.z), point.z, 1.0);
    posed_normal = vec3(swung(n.xy, place.z), n.z);
    vec3 complexion = pigment.rgb * mix(1.0, 0.22, ease(0.55, 1.0, fract(pick * 17.0)));
    vec3 paint = skin.y == COAT ? coat.rgb : skin.y == LEGS ? legs.rgb : skin.y == FLESH ? complexion : pigment.rgb;
    posed_pigment = vec4(paint, 0.25);
}

// The rest of the shader reads the posed vertex. Its lamplight comes from all round, and mostly from above.
#define p3d_Vertex posed_vertex
#define p3d_Normal posed_normal
#define pigment posed_pigment
#define skin vec4(0.0, key_color * (0.55 + 0.3 * posed_normal.z + 0.3 * dot(posed_normal, view)))
