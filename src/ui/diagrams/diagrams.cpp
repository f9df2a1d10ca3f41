#include "ui/diagrams/diagrams.hpp"

#include <imgui.h>

#include "ui/diagrams/board.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

void drawChosen(Board& board) {
  switch (board.frame.settings.diagram) {
    case Diagram::Off: break;
    case Diagram::Skybox: drawSkybox(board); break;
    case Diagram::Lookup: drawLookup(board); break;
    case Diagram::Panorama: drawPanorama(board); break;
    case Diagram::Flip: drawFlip(board); break;
    case Diagram::Reflect: drawReflect(board); break;
    case Diagram::Snell: drawSnell(board); break;
    case Diagram::Cameras: drawCameras(board); break;
    case Diagram::SphereMap: drawSphereMap(board); break;
    case Diagram::Parallax: drawParallax(board); break;
    case Diagram::Bounces: drawBounces(board); break;
    case Diagram::Gbuffer: drawGbuffer(board); break;
    case Diagram::Shadow: drawShadow(board); break;
    case Diagram::Ssao: drawSsao(board); break;
    case Diagram::Ibl: drawIbl(board); break;
    case Diagram::Bloom: drawBloom(board); break;
    case Diagram::Slice: drawSlice(board); break;
    case Diagram::ToneCurve: drawToneCurve(board); break;
    case Diagram::Unwrap: drawUnwrap(board); break;
    case Diagram::Planar: drawPlanar(board); break;
    case Diagram::Irradiance: drawIrradiance(board); break;
    case Diagram::Lobes: drawLobes(board); break;
    case Diagram::Acne: drawAcne(board); break;
    case Diagram::Penumbra: drawPenumbra(board); break;
    case Diagram::Depth: drawDepth(board); break;
    case Diagram::Harmonics: drawHarmonics(board); break;
    case Diagram::Sampling: drawSampling(board); break;
    case Diagram::Paths: drawPaths(board); break;
    case Diagram::SplitSum: drawSplitSum(board); break;
    case Diagram::Occlusion: drawOcclusion(board); break;
    case Diagram::LightProbes: drawLightProbes(board); break;
    case Diagram::Glossy: drawGlossy(board); break;
  }
}

}  // namespace

void drawDiagrams(const DiagramFrame& frame) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  sharpen(list);
  list.PushClipRect(im(frame.view.origin), im(frame.view.origin + frame.view.size));
  Board board(frame);
  if (frame.explanation) drawExplainedRays(board, *frame.explanation);
  if (!frame.explanation || board.hasRoomForTwoCards()) drawChosen(board);
  if (frame.explanation) drawExplainedNumbers(board, *frame.explanation);
  list.PopClipRect();
}

}  // namespace mirrorball::ui
