/* The measurements, which run in the page. */
import { CASES, playFrame, takePictures } from "./cases.js";

const WARM_UP = { frames: 1000, milliseconds: 400 };
const TOLERANCE = 3; // levels of 255

const contextOf = ({ canvas }) => canvas.getContext("webgl2") ?? canvas.getContext("webgl");

/** From the top down. It waits until the GPU's process has drawn them. */
function readPixels(engine, width, height) {
  const [gl, row] = [contextOf(engine), 4 * width];
  const [upwards, pixels] = [new Uint8Array(row * height), new Uint8Array(row * height)];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upwards);
  for (let y = 0; y < height; y++) pixels.set(upwards.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
  return pixels;
}

async function startEngine(name, way, scene) {
  return (await import(`/engines/${name}.js`)).start(scene, way);
}

/** The number of wrong pixels in each case. */
export async function checkPictures(name, way, scene) {
  const engine = await startEngine(name, way, scene);
  return takePictures(engine, scene, async (caseName) => {
    const shown = readPixels(engine, scene.width, scene.height);
    const expected = new Uint8Array(await (await fetch(`/expected/${caseName}`)).arrayBuffer());
    const differs = (i) => Math.abs(shown[i] - expected[i]) > TOLERANCE;
    let count = 0;
    for (let i = 0; i < shown.length; i += 4) if (differs(i) || differs(i + 1) || differs(i + 2)) count++;
    return count;
  });
}

/** The mean of the middle half, which is finer than the clock's steps of 5 microseconds. */
function typical(times) {
  const middle = times.sort((a, b) => a - b).slice(times.length / 4, (times.length * 3) / 4);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

async function timeCase(engine, scene, settings, frames) {
  engine.setZoom(settings.zoom);
  let n = 0;
  for (const end = performance.now() + WARM_UP.milliseconds; n < WARM_UP.frames && performance.now() < end; n++)
    playFrame(engine, scene, settings, n);
  const times = [];
  while (times.length < frames) {
    readPixels(engine, 1, 1); // so that no frame waits for the one before
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    playFrame(engine, scene, settings, n++);
    times.push(performance.now() - start);
  }
  return typical(times);
}

/** In milliseconds: from asking for the engine's script to the end of its first frame, and a frame of each case. */
export async function measure(name, way, scene, caseNames, frames) {
  const start = performance.now();
  const engine = await startEngine(name, way, scene);
  playFrame(engine, scene, CASES.scrolling, 0);
  readPixels(engine, 1, 1);
  const times = { "first frame": performance.now() - start };
  for (const caseName of caseNames) times[caseName] = await timeCase(engine, scene, CASES[caseName], frames);
  return times;
}
