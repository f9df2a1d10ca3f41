// What a bug report needs to say about the browser and its GPU.

const extensions = [
  "EXT_color_buffer_float",
  "EXT_color_buffer_half_float",
  "KHR_parallel_shader_compile",
];

function describeGl(): string[] {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return ["GPU: no WebGL2"];
  const unmasked = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  const ask = (name: number) => String(gl.getParameter(name));
  const lines = [
    `GPU: ${ask(unmasked ?? gl.RENDERER)}`,
    `Limits: ${ask(gl.MAX_TEXTURE_SIZE)} texels, ${ask(gl.MAX_TEXTURE_IMAGE_UNITS)} samplers, ${ask(gl.MAX_SAMPLES)} samples`,
    `Extensions: ${extensions.filter((name) => gl.getExtension(name)).join(", ") || "none"}`,
  ];
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return lines;
}

export function describeDevice(): string[] {
  return [
    `Browser: ${navigator.userAgent}`,
    `Screen: ${screen.width}×${screen.height} at ${devicePixelRatio}×`,
    ...describeGl(),
  ];
}
