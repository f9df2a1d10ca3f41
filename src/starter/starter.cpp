// A skybox and a mirror ball with a dynamic cube map, in OpenGL ES 3.0. This file is the whole
// program: copy it, and make it yours. It needs GLFW and glm.
//
//   g++ -std=c++23 starter.cpp -lglfw -lGLESv2 -o starter
//   em++ -std=c++23 -I GLM_FOLDER starter.cpp -sUSE_GLFW=3 -sMAX_WEBGL_VERSION=2 -o starter.html
#define GLFW_INCLUDE_ES3
#include <GLFW/glfw3.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <vector>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace {

using glm::mat3;
using glm::mat4;
using glm::vec3;

constexpr int kFaceSize = 256;

// Where each face of a cube map looks, and which way is up there, in GL's order: +X, -X, +Y...
const std::array<vec3, 6> kForward{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
const std::array<vec3, 6> kUp{
    {{0, -1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}, {0, -1, 0}}};

constexpr const char* kSkyVertex = R"(
  layout(location = 0) in vec3 aPosition;
  uniform mat4 uClipFromWorld;
  out vec3 vDirection;
  void main() {
    vDirection = aPosition;
    // With w = 0 the camera's position drops out, and with z = w the sky lies at depth 1.
    gl_Position = (uClipFromWorld * vec4(aPosition, 0.0)).xyww;
  })";

constexpr const char* kSkyFragment = R"(
  uniform samplerCube uEnvironment;
  in vec3 vDirection;
  out vec4 outColor;
  void main() { outColor = texture(uEnvironment, vDirection); })";

constexpr const char* kBallVertex = R"(
  layout(location = 0) in vec3 aPosition;
  uniform mat4 uClipFromWorld;
  uniform vec4 uBall;  // Its centre and radius.
  out vec3 vPosition, vNormal;
  void main() {
    vNormal = normalize(aPosition);
    vPosition = uBall.xyz + uBall.w * vNormal;
    gl_Position = uClipFromWorld * vec4(vPosition, 1.0);
  })";

constexpr const char* kPaintFragment = R"(
  uniform vec3 uColor;
  in vec3 vPosition, vNormal;
  out vec4 outColor;
  void main() { outColor = vec4(uColor * (0.75 + 0.25 * normalize(vNormal).y), 1.0); })";

constexpr const char* kMirrorFragment = R"(
  uniform samplerCube uEnvironment;
  uniform vec3 uEye;
  in vec3 vPosition, vNormal;
  out vec4 outColor;
  void main() {
    outColor = texture(uEnvironment, reflect(vPosition - uEye, normalize(vNormal)));
  })";

GLuint makeProgram(const char* vertex, const char* fragment) {
  const GLuint program = glCreateProgram();
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::array source{"#version 300 es\nprecision highp float;",
                            stage == GL_VERTEX_SHADER ? vertex : fragment};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, source.size(), source.data(), nullptr);
    glCompileShader(shader);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    std::fputs(log.data(), stderr);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

/// The point of a face of the cube, as that face's camera sees it. x and y run from 0 to 1.
vec3 onFace(int face, float x, float y) {
  return kForward[face] + (2 * x - 1) * glm::cross(kForward[face], kUp[face]) +
         (2 * y - 1) * kUp[face];
}

/// A cube whose faces are grids. It is the skybox as it is, and a ball once it is normalised.
GLsizei makeMesh() {
  constexpr int kCells = 16;
  constexpr std::array<glm::vec2, 6> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};
  std::vector<vec3> vertices;
  for (int face = 0; face < 6; ++face) {
    for (int cell = 0; cell < kCells * kCells; ++cell) {
      for (const glm::vec2 corner : kCorners) {
        const glm::vec2 at =
            (glm::vec2(glm::ivec2(cell % kCells, cell / kCells)) + corner) / glm::vec2(kCells);
        vertices.push_back(onFace(face, at.x, at.y));
      }
    }
  }
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, vertices.size() * sizeof(vec3), vertices.data(), GL_STATIC_DRAW);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
  return static_cast<GLsizei>(vertices.size());
}

/// A blue sky over a chequered plain. To use photographs instead, upload one for each face.
vec3 skyColor(vec3 direction) {
  const vec3 haze(0.86, 0.9, 0.95);
  if (direction.y >= 0) return glm::mix(haze, vec3(0.2, 0.42, 0.85), std::sqrt(direction.y));
  const vec3 square = glm::floor(direction / direction.y);
  const vec3 ground = std::fmod(square.x + square.z, 2.F) == 0 ? vec3(0.55) : vec3(0.3);
  return glm::mix(haze, ground, glm::smoothstep(0.03F, 0.35F, -direction.y));
}

/// It starts out holding the sky.
GLuint makeCubeMap() {
  GLuint cube = 0;
  glGenTextures(1, &cube);
  glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
  glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (int face = 0; face < 6; ++face) {
    std::vector<glm::vec<4, GLubyte>> texels;
    for (int row = 0; row < kFaceSize; ++row) {
      for (int column = 0; column < kFaceSize; ++column) {
        const glm::vec2 at = (glm::vec2(column, row) + 0.5F) / glm::vec2(kFaceSize);
        texels.emplace_back(255.F * skyColor(glm::normalize(onFace(face, at.x, at.y))), 255);
      }
    }
    glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, kFaceSize, kFaceSize, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  }
  return cube;
}

/// A framebuffer with a depth buffer. Each face in turn becomes its colour.
GLuint makeFramebuffer() {
  GLuint framebuffer = 0;
  GLuint depth = 0;
  glGenFramebuffers(1, &framebuffer);
  glGenRenderbuffers(1, &depth);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glBindRenderbuffer(GL_RENDERBUFFER, depth);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, kFaceSize, kFaceSize);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
  return framebuffer;
}

struct Scene {
  GLFWwindow* window = nullptr;
  GLsizei vertexCount = makeMesh();
  GLuint skyProgram = makeProgram(kSkyVertex, kSkyFragment);
  GLuint paintProgram = makeProgram(kBallVertex, kPaintFragment);
  GLuint mirrorProgram = makeProgram(kBallVertex, kMirrorFragment);
  GLuint sky = makeCubeMap();
  GLuint probe = makeCubeMap();
  GLuint framebuffer = makeFramebuffer();
};

void use(GLuint program, const mat4& clipFromWorld) {
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "uClipFromWorld"), 1, GL_FALSE,
                     &clipFromWorld[0][0]);
}

/// Everything but the mirror: three painted balls in orbit, and then the sky where they are not.
void drawSurroundings(const Scene& scene, const mat4& clipFromWorld, float time) {
  glClear(GL_DEPTH_BUFFER_BIT);
  glBindTexture(GL_TEXTURE_CUBE_MAP, scene.sky);
  use(scene.paintProgram, clipFromWorld);
  for (int ball = 0; ball < 3; ++ball) {
    const float angle = 0.5F * time + glm::radians(120.F) * static_cast<float>(ball);
    const vec3 color = 0.1F + 0.85F * mat3(1)[ball];
    glUniform4f(glGetUniformLocation(scene.paintProgram, "uBall"), 2 * std::sin(angle), 0,
                2 * std::cos(angle), 0.4F);
    glUniform3fv(glGetUniformLocation(scene.paintProgram, "uColor"), 1, &color.x);
    glDrawArrays(GL_TRIANGLES, 0, scene.vertexCount);
  }
  use(scene.skyProgram, clipFromWorld);
  glDrawArrays(GL_TRIANGLES, 0, scene.vertexCount);
}

/// Six square pictures of 90 degrees, from the mirror's centre.
void captureProbe(const Scene& scene, float time) {
  const mat4 clipFromView = glm::perspective(glm::radians(90.F), 1.F, 0.1F, 100.F);
  glBindFramebuffer(GL_FRAMEBUFFER, scene.framebuffer);
  glViewport(0, 0, kFaceSize, kFaceSize);
  for (int face = 0; face < 6; ++face) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, scene.probe, 0);
    drawSurroundings(scene, clipFromView * glm::lookAt(vec3(0), kForward[face], kUp[face]), time);
  }
}

void drawFrame(const Scene& scene) {
  const auto time = static_cast<float>(glfwGetTime());
  captureProbe(scene, time);

  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(scene.window, &width, &height);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, width, height);
  const vec3 eye(0, 1.6, 4.6);
  const float aspect = static_cast<float>(width) / static_cast<float>(glm::max(height, 1));
  const mat4 clipFromWorld = glm::perspective(glm::radians(50.F), aspect, 0.1F, 100.F) *
                             glm::lookAt(eye, vec3(0), vec3(0, 1, 0));
  drawSurroundings(scene, clipFromWorld, time);

  use(scene.mirrorProgram, clipFromWorld);
  glUniform4f(glGetUniformLocation(scene.mirrorProgram, "uBall"), 0, 0, 0, 1);
  glUniform3fv(glGetUniformLocation(scene.mirrorProgram, "uEye"), 1, &eye.x);
  glBindTexture(GL_TEXTURE_CUBE_MAP, scene.probe);
  glDrawArrays(GL_TRIANGLES, 0, scene.vertexCount);
}

}  // namespace

int main() {
  glfwInit();
  glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  GLFWwindow* window = glfwCreateWindow(640, 400, "Mirrorball starter", nullptr, nullptr);
  if (window == nullptr) {
    std::fputs("There is no window with OpenGL ES 3.0 to be had.\n", stderr);
    return EXIT_FAILURE;
  }
  glfwMakeContextCurrent(window);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);  // The sky lies at the very depth that the buffer is cleared to.
  static const Scene scene{window};

#ifdef __EMSCRIPTEN__
  emscripten_set_main_loop([] { drawFrame(scene); }, 0, false);  // The browser owns the loop.
#else
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    drawFrame(scene);
    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  glfwTerminate();
#endif
}
