// A probe is a picture of all that lies around a reflector, taken from its centre. This decides
// which reflectors get one, and how large. What is stored in it is up to each reflection method.
#pragma once

#include <cstdint>
#include <vector>

#include "render/gpu_scene.hpp"
#include "render/view.hpp"

namespace mirrorball {

struct Probe {
  int reflector = 0;  ///< Index into GpuScene::reflectors.
  float pixels = 0;   ///< Across the reflector, on the screen.
  int idealSize = 0;  ///< Of a face, for that many pixels.
  CubeCamera camera;  ///< Its size is what the settings and the memory allow.
};

class Probes {
 public:
  struct Options {
    int count = 0;      ///< The most that are wanted.
    int size = 0;       ///< Of every face. 0 chooses from each reflector's size on the screen.
    int firstSize = 0;  ///< The same for the first reflector alone.
    int texels = 0;     ///< The most that all may have together.
    bool flatMirrorsHavePictures = false;
  };

  /// Gives probes to the reflectors that are largest from `view`, and tells their instances.
  void place(GpuScene& scene, const View& view, const Options& options);

  std::vector<Probe> list;    ///< In the reflectors' order.
  std::uint64_t version = 0;  ///< Changes when they go to other reflectors.

 private:
  std::vector<Probe> last_;
};

}  // namespace mirrorball
