// Frames into a video file, by the browser's encoder and Mediabunny. It is fetched on first use.
import {
  BufferTarget,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from "mediabunny";

/** H.264 in MP4 plays in every slide program, so it comes first. `frameAt` gives RGBA bytes. */
export async function encodeVideo(
  { width, height }: { width: number; height: number },
  frames: number,
  frameRate: number,
  frameAt: (index: number) => Promise<Uint8Array>,
): Promise<File> {
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], { width, height });
  if (!codec)
    throw new Error("This browser cannot make a video of that size, or only on an https page.");
  const format = codec === "avc" ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, bitrate: QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  try {
    for (let index = 0; index < frames; index++) {
      const sample = new VideoSample(await frameAt(index), {
        format: "RGBX",
        codedWidth: width,
        codedHeight: height,
        timestamp: index / frameRate,
        duration: 1 / frameRate,
      });
      await source.add(sample).finally(() => sample.close());
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new File([output.target.buffer!], `mirrorball${format.fileExtension}`, {
    type: format.mimeType,
  });
}
