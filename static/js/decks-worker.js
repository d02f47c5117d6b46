// Decodes a picture with the browser's own decoder and encodes it again at card size. Only pixels
// pass through a canvas, so no metadata does. It runs in a worker, where there is no Python.

const SHRINKS_WELL = "imageSmoothingQuality" in OffscreenCanvasRenderingContext2D.prototype;

self.onmessage = async ({ data }) => {
  // Python knows the picture's format, and words the refusal.
  const painted = await paint(data).catch(() => null);
  postMessage(painted, painted ? [painted.image, painted.small] : []);
};

async function paint({ picture, turns, mirrored, box, sides, paper, quality }) {
  // This applies a JPEG's Exif orientation.
  const bitmap = await createImageBitmap(new Blob([picture]));
  let card;
  try {
    card = draw(bitmap, { turns, mirrored, box }, sides[0], paper);
  } finally {
    bitmap.close();
  }
  const { width, height } = card;
  const thumbnail = draw(card, {}, sides[1], paper);
  const [image, small] = await Promise.all([card, thumbnail].map((c) => encode(c, quality)));
  return { image, small, width, height };
}

// `box` is a part of the picture once it has been mirrored and turned. It is never enlarged.
function draw(source, { turns = 0, mirrored, box }, longerSide, paper) {
  const [across, down] = turns % 2 ? [source.height, source.width] : [source.width, source.height];
  const [left, top, width, height] = box ?? [0, 0, across, down];
  const scale = Math.min(1, longerSide / Math.max(width, height));
  const [wide, high] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(wide, high);
  // In main memory, since the pixels are read straight back and a photo may not fit a texture.
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  context.fillStyle = paper;
  context.fillRect(0, 0, wide, high);
  context.imageSmoothingQuality = "high";
  context.scale(wide / width, high / height);
  context.translate(across / 2 - left, down / 2 - top);
  context.rotate((turns * Math.PI) / 2);
  if (mirrored) context.scale(-1, 1);
  const pixels = SHRINKS_WELL ? source : halved(source, scale);
  context.drawImage(pixels, -source.width / 2, -source.height / 2, source.width, source.height);
  return canvas;
}

// A plain drawImage blends only the four nearest pixels, so fine detail turns to moiré unless the
// picture is at most halved at a time.
function halved(source, scale) {
  if (scale >= 0.5) return source;
  const half = new OffscreenCanvas(Math.ceil(source.width / 2), Math.ceil(source.height / 2));
  const context = half.getContext("2d", { willReadFrequently: true });
  context.drawImage(source, 0, 0, half.width, half.height);
  return halved(half, scale * 2);
}

async function encode(canvas, quality) {
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality });
  // Safari counts a canvas against a small allowance until it is collected.
  canvas.width = canvas.height = 0;
  return blob.arrayBuffer();
}
