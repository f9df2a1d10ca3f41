// Functions that run in a page before its scripts, and make WebGL behave as some real device's does.

/**
 * Links end in the background, and not while `window.linker.held`. `mostAtOnce` counts those that
 * ran side by side, and `waits` the calls that would have blocked the page on one.
 */
export function backgroundLinker() {
  const linker = (window.linker = { held: false, mostAtOnce: 0, waits: 0, running: new Set() });
  const prototype = WebGL2RenderingContext.prototype;
  const { getExtension, getSupportedExtensions, linkProgram, getProgramParameter } = prototype;
  const name = "KHR_parallel_shader_compile";
  const COMPLETION_STATUS_KHR = 0x91b1;
  prototype.getSupportedExtensions = function () {
    return [...new Set([...(getSupportedExtensions.call(this) ?? []), name])];
  };
  prototype.getExtension = function (wanted) {
    return wanted === name ? { COMPLETION_STATUS_KHR } : getExtension.call(this, wanted);
  };
  prototype.linkProgram = function (program) {
    linkProgram.call(this, program);
    linker.running.add(program);
    linker.mostAtOnce = Math.max(linker.mostAtOnce, linker.running.size);
    const finish = () => (linker.held ? setTimeout(finish, 20) : linker.running.delete(program));
    setTimeout(finish, 20);
  };
  prototype.getProgramParameter = function (program, what) {
    if (what === COMPLETION_STATUS_KHR) return !linker.running.has(program);
    if (linker.running.delete(program)) linker.waits++;
    return getProgramParameter.call(this, program, what);
  };
}

/** WebGL2's minimum limits. `window.excesses` lists what a program or texture asks beyond them. */
export function minimumLimits() {
  const GL = WebGL2RenderingContext;
  const excesses = (window.excesses = []);
  const limits = {
    [GL.MAX_TEXTURE_SIZE]: 2048,
    [GL.MAX_CUBE_MAP_TEXTURE_SIZE]: 2048,
    [GL.MAX_RENDERBUFFER_SIZE]: 2048,
    [GL.MAX_TEXTURE_IMAGE_UNITS]: 16,
    [GL.MAX_COMBINED_TEXTURE_IMAGE_UNITS]: 32,
    [GL.MAX_UNIFORM_BLOCK_SIZE]: 16384,
    [GL.MAX_DRAW_BUFFERS]: 4,
  };
  const { getParameter, linkProgram, texStorage2D, drawBuffers } = GL.prototype;
  const atMost = (most, count, what) => count > most && excesses.push(`${count} ${what}`);
  const samplers = Object.keys(GL)
    .filter((name) => /SAMPLER_(2D|3D|CUBE)/.test(name))
    .map((name) => GL[name]);

  GL.prototype.getParameter = function (name) {
    return limits[name] ?? getParameter.call(this, name);
  };
  GL.prototype.texStorage2D = function (target, levels, format, width, height) {
    atMost(2048, Math.max(width, height), "texels along a side");
    texStorage2D.call(this, target, levels, format, width, height);
  };
  GL.prototype.drawBuffers = function (buffers) {
    atMost(4, buffers.length, "draw buffers");
    drawBuffers.call(this, buffers);
  };
  window.mostSamplers = 0;
  GL.prototype.linkProgram = function (program) {
    linkProgram.call(this, program);
    const indices = (what) => [...Array(this.getProgramParameter(program, what)).keys()];
    const uniforms = indices(GL.ACTIVE_UNIFORMS).map((at) => this.getActiveUniform(program, at));
    const textures = uniforms.filter(({ type }) => samplers.includes(type));
    const used = textures.reduce((sum, { size }) => sum + size, 0);
    window.mostSamplers = Math.max(window.mostSamplers, used);
    atMost(16, used, `samplers: ${textures.map(({ name }) => name)}`);
    const blocks = indices(GL.ACTIVE_UNIFORM_BLOCKS);
    atMost(12, blocks.length, "uniform blocks");
    for (const block of blocks) {
      const bytes = this.getActiveUniformBlockParameter(program, block, GL.UNIFORM_BLOCK_DATA_SIZE);
      atMost(16384, bytes, "bytes in a uniform block");
    }
  };
}

/** Nothing is rasterised, which makes large or many frames cheap. `largestDraw` is in pixels. */
export function idleRasteriser() {
  const GL = WebGL2RenderingContext;
  window.largestDraw = 0;
  for (const name of Object.keys(GL.prototype).filter((it) => /^draw(Arr|Elem)/.test(it))) {
    GL.prototype[name] = function () {
      const program = this.getParameter(GL.CURRENT_PROGRAM);
      if (!window.isWatched?.(this, program)) return;
      const box = this.getParameter(this.isEnabled(GL.SCISSOR_TEST) ? GL.SCISSOR_BOX : GL.VIEWPORT);
      window.largestDraw = Math.max(window.largestDraw, box[2] * box[3]);
    };
  }
  GL.prototype.blitFramebuffer = GL.prototype.clear = GL.prototype.generateMipmap = () => undefined;
}

/** `window.memory.most` is the peak of the bytes in textures, renderbuffers and buffers. */
export function watchGpuMemory() {
  const GL = WebGL2RenderingContext;
  const memory = (window.memory = { most: 0, held: new Map() });
  // Drivers pad three channels to four.
  const bytesPerTexel = (format) => {
    const name = Object.keys(GL).find((key) => GL[key] === format);
    const [, channels, bits] = /^S?(R|RG|RGB|RGBA)(8|16|32)/.exec(name) ?? [];
    return channels ? ([0, 1, 2, 4, 4][channels.length] * bits) / 8 : 4;
  };
  const after = (name, note) => {
    const original = GL.prototype[name];
    GL.prototype[name] = function (...args) {
      original.apply(this, args);
      note(this, ...args);
    };
  };
  const hold = (gl, binding, bytes) => {
    memory.held.set(gl.getParameter(binding), bytes);
    memory.most = Math.max(
      memory.most,
      memory.held.values().reduce((sum, each) => sum + each),
    );
  };
  const holdTexture = (gl, target, levels, format, width, height, depth) => {
    const [binding, layers] = {
      [GL.TEXTURE_2D]: [GL.TEXTURE_BINDING_2D, 1],
      [GL.TEXTURE_CUBE_MAP]: [GL.TEXTURE_BINDING_CUBE_MAP, 6],
      [GL.TEXTURE_2D_ARRAY]: [GL.TEXTURE_BINDING_2D_ARRAY, depth],
    }[target];
    hold(gl, binding, width * height * layers * (levels > 1 ? 4 / 3 : 1) * bytesPerTexel(format));
  };
  after("texStorage2D", holdTexture);
  after("texStorage3D", holdTexture);
  after("renderbufferStorageMultisample", (gl, _, samples, format, width, height) =>
    hold(gl, GL.RENDERBUFFER_BINDING, width * height * (samples || 1) * bytesPerTexel(format)),
  );
  after("renderbufferStorage", (gl, _, format, width, height) =>
    hold(gl, GL.RENDERBUFFER_BINDING, width * height * bytesPerTexel(format)),
  );
  after("bufferData", (gl, target, data, _, __, length) => {
    const name = Object.keys(GL).find((key) => GL[key] === target);
    hold(gl, GL[`${name}_BINDING`], length ?? data.byteLength ?? data);
  });
  for (const kind of ["Texture", "Renderbuffer", "Buffer"]) {
    after(`delete${kind}`, (_, object) => memory.held.delete(object));
  }
}

/** A network on which the shaders for rays arrive only after `window.releaseRays()`. */
export function holdBackRays() {
  const { fetch } = window;
  const { promise, resolve } = Promise.withResolvers();
  window.releaseRays = resolve;
  window.fetch = (address, options) =>
    (/rays-/.test(address) ? promise : Promise.resolve()).then(() => fetch(address, options));
}
