// Runs the decoders that are fetched only when a file needs them. Each is a program of
// src/platform/web/decoder/codecs, and codec.hpp there says how they are called.
import { fetchNow } from "./files";
import { Program } from "./program";

type Bytes = Uint8Array<ArrayBuffer>;

/** A model may call a codec for each of its meshes. But a heap never shrinks, so a large one goes. */
const keptHeapBytes = 64 << 20;

export class Codecs {
  readonly #addresses: Record<string, string>;
  readonly #code = new Map<string, WebAssembly.Module>();
  readonly #programs = new Map<string, Program>();
  #input: Bytes | undefined;
  #pieces: (() => Bytes)[] = [];
  #error: string | null = null;

  constructor(addresses: Record<string, string>) {
    this.#addresses = addresses;
  }

  /** Gives the cause if it fails, and otherwise has the result's pieces ready. */
  run(name: string, input: Bytes): string | null {
    const program = this.#programs.get(name) ?? this.#start(name);
    if (typeof program === "string") return program;
    [this.#input, this.#pieces, this.#error] = [input, [], null];
    this.#programs.delete(name);
    program.call("decode", input.length);
    if (program.heapBytes <= keptHeapBytes) this.#programs.set(name, program);
    return this.#error;
  }

  nextPiece(): Bytes {
    return this.#pieces.shift()!();
  }

  #start(name: string): Program | string {
    if (!this.#code.has(name)) {
      const code = fetchNow(this.#addresses[`codecs/${name}`]!);
      if (typeof code === "string") return `the ${name} decoder could not be had: ${code}`;
      this.#code.set(name, new WebAssembly.Module((code as Bytes[])[0]!));
    }
    const program: Program = new Program(this.#code.get(name)!, {
      take: (address: number) => program.view(address, this.#input!.length).set(this.#input!),
      fail: (text: number, size: number) => (this.#error = program.text(text, size)),
      givePiece: (address: number, size: number) =>
        this.#pieces.push(() => program.view(address, size)),
    });
    return program;
  }
}
