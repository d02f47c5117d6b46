// Decodes a picture with the browser's own decoder and encodes it again at card size. Only pixels
// pass through a canvas, so no metadata does. It runs in a worker, where there is no Python.

self.onmessage = async ({ data }) => {
  // Python knows the picture's format, and words the refusal.
  const painted = await paint(data).catch(() => null);
  postMessage(painted, painted ? [painted.image, painted.small] : []);
};

async function paint({ picture, turns, box, sides, paper, quality }) {
  // This applies the Exif rotation.
  const bitmap = await createImageBitmap(new Blob([picture]));
  let card;
  try {
    card = draw(bitmap, turns, box ?? [0, 0, bitmap.width, bitmap.height], sides[0], paper);
  } finally {
    bitmap.close();
  }
  const { width, height } = card;
  const thumbnail = draw(card, 0, [0, 0, width, height], sides[1], paper);
  const [image, small] = await Promise.all([card, thumbnail].map((c) => encode(c, quality)));
  return { image, small, width, height };
}

// `box` is a part of the picture once it has been turned. It is never enlarged.
function draw(source, turns, [left, top, width, height], longerSide, paper) {
  const scale = Math.min(1, longerSide / Math.max(width, height));
  const [wide, high] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(wide, high);
  // In main memory, since the pixels are read straight back and a photo may not fit a texture.
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  context.fillStyle = paper;
  context.fillRect(0, 0, wide, high);
  context.imageSmoothingQuality = "high";
  context.scale(wide / width, high / height);
  const [across, down] = turns % 2 ? [source.height, source.width] : [source.width, source.height];
  context.translate(across / 2 - left, down / 2 - top);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(source, -source.width / 2, -source.height / 2);
  return canvas;
}

async function encode(canvas, quality) {
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality });
  // Safari counts a canvas against a small allowance until it is collected.
  canvas.width = canvas.height = 0;
  return blob.arrayBuffer();
}
