import libraryUrl from 'libheif-js/libheif-wasm/libheif-bundle.js?url';

// The library is under the LGPL, so it is shipped as a file of its own, unchanged, and only this worker loads it.

interface Photo {
  get_width(): number;
  get_height(): number;
  display(pixels: ImageData, done: (filled: ImageData | null) => void): void;
}

declare const importScripts: (url: string) => void;
declare const libheif: () => { HeifDecoder: new () => { decode(bytes: Uint8Array): Photo[] } };

importScripts(libraryUrl);

self.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
  const [photo] = new (libheif().HeifDecoder)().decode(new Uint8Array(data));
  if (!photo) return void postMessage(null);
  photo.display(new ImageData(photo.get_width(), photo.get_height()), (pixels) =>
    postMessage(pixels, { transfer: pixels ? [pixels.data.buffer] : [] }),
  );
};
