// The dome is centred on the camera. Its smooth colours are worked out here, and its clouds for each pixel.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 eye, sun_direction, fog_color, sunward_haze, low_sky, high_sky, cloud_light, cloud_shade;

in vec4 p3d_Vertex;

out vec3 ray;
centroid out vec3 clear_sky;
centroid out vec3 lit_cloud;

void main() {
    ray = p3d_Vertex.xyz;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(eye + ray * 15000.0, 1.0);
    float up = max(ray.z, 0.0), sunward = max(dot(ray.xy, normalize(sun_direction.xy)), 0.0);
    vec3 horizon = fog_color + sunward_haze * pow(sunward, 4.0);  // This must match city_set.vert.glsl.
    vec3 above = mix(low_sky + sunward_haze * 0.35 * pow(sunward, 6.0), high_sky, ease(0.08, 0.62, up));
    clear_sky = mix(horizon, above, ease(0.0, 0.24 + 0.14 * sunward, up));
    lit_cloud = mix(cloud_light, cloud_shade, 0.55 * ease(0.2, 0.9, up)) + sunward_haze * pow(sunward, 3.0);
}
