// A screenshot in 256 colours is well under half the size, and flat interfaces lose little by it.
import { crc32, deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";

type Colour = [red: number, green: number, blue: number];

interface Bitmap {
  width: number;
  height: number;
  /** One 0xRRGGBB for each pixel. */
  pixels: number[];
}

const PALETTE_SIZE = 256;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");

async function decode(page: Page, png: Buffer): Promise<Bitmap> {
  const { width, height, rgba } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) throw new Error("This browser has no 2D canvas.");
    context.drawImage(image, 0, 0);
    return { width, height, rgba: context.getImageData(0, 0, width, height).data };
  }, png.toString("base64"));
  const bytes = Buffer.from(rgba);
  return { width, height, pixels: Array.from({ length: width * height }, (_, at) => bytes.readUIntBE(at * 4, 3)) };
}

function channels(pixel: number): Colour {
  return [pixel >> 16, (pixel >> 8) & 0xff, pixel & 0xff];
}

function distance(a: Colour, b: Colour): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/** Takes, again and again, the colour whose pixels are worst served by those already taken. */
function choosePalette(pixels: readonly number[]): { palette: Colour[]; indexOf: Map<number, number> } {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const shades = [...counts].map(([pixel, count]) => ({
    pixel,
    count,
    colour: channels(pixel),
    error: 2 ** 18,
    index: 0,
  }));
  const palette: Colour[] = [];
  for (let index = 0; index < PALETTE_SIZE; index++) {
    const { colour } = shades.reduce((worst, each) =>
      each.error * each.count > worst.error * worst.count ? each : worst,
    );
    palette.push(colour);
    for (const shade of shades) {
      const error = distance(shade.colour, colour);
      if (error < shade.error) Object.assign(shade, { error, index });
    }
  }
  return { palette, indexOf: new Map(shades.map(({ pixel, index }) => [pixel, index])) };
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** The page only lends its decoder. */
export async function withPalette(page: Page, png: Buffer): Promise<Buffer> {
  const { width, height, pixels } = await decode(page, png);
  const { palette, indexOf } = choosePalette(pixels);
  // Each row starts with a zero, for "not filtered".
  const rows = Buffer.alloc((width + 1) * height);
  for (const [at, pixel] of pixels.entries()) rows[at + Math.floor(at / width) + 1] = indexOf.get(pixel) ?? 0;
  const eightBitsIndexed = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", Buffer.concat([word(width), word(height), eightBitsIndexed])),
    chunk("PLTE", Buffer.from(palette.flat())),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
