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

let playing;

/** Gives the milliseconds from asking for the engine's script to the end of its first frame. */
export async function start(name, way, scene) {
  const begin = performance.now();
  const engine = await startEngine(name, way, scene);
  playFrame(engine, scene, CASES.scrolling, 0);
  readPixels(engine, 1, 1);
  playing = { engine, scene, frame: 0 };
  return performance.now() - begin;
}

const play = (caseName) => playFrame(playing.engine, playing.scene, CASES[caseName], ++playing.frame);

export function warmUp(caseName) {
  playing.engine.setZoom(CASES[caseName].zoom);
  const end = performance.now() + WARM_UP.milliseconds;
  for (let n = 0; n < WARM_UP.frames && performance.now() < end; n++) play(caseName);
}

/** The milliseconds of each. */
export async function timeFrames(caseName, count) {
  const times = [];
  while (times.length < count) {
    readPixels(playing.engine, 1, 1); // so that no frame waits for the one before
    await new Promise(requestAnimationFrame);
    const begin = performance.now();
    play(caseName);
    times.push(performance.now() - begin);
  }
  return times;
}
