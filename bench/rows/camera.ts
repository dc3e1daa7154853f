import { MarkerDetector } from '../../src/vision/detector.js';
import { loadOpenCv } from '../../src/vision/load-opencv.js';
import { VideoTracker } from '../../src/vision/tracker.js';
import { LAYOUT } from '../../test/support/camera-rigs.js';
import { RenderedCamera } from '../../test/support/rendered-camera.js';
import { cpuSeconds, type Row } from '../row.js';

const PICTURES = { warmUp: 30, measured: 180, searched: 20 };

/** Six robots circle at 0.3 m/s. The tracker's own searches, one in three seconds, count against it. */
const row: Row = async () => {
  const cv = await loadOpenCv();
  const robots = Array.from({ length: 6 }, (_, at) => ({ ...LAYOUT.robots[0], id: 10 + at }));
  const layout = { ...LAYOUT, robots };
  const [camera, tracker] = [new RenderedCamera(cv, layout), new VideoTracker(cv, layout)];
  const detector = new MarkerDetector(cv, layout.camera.family);
  const total = { tracking: 0, searching: 0, poses: 0 };
  for (let index = -PICTURES.warmUp; index < PICTURES.measured; index++) {
    const time = index / 30;
    const picture = camera.render(
      robots.map(({ id }) => {
        const heading = id + 0.5 * time;
        return { id, x: 0.6 * Math.sin(heading), y: -0.6 * Math.cos(heading), heading };
      }),
    );
    let poses = 0;
    const tracking = await cpuSeconds(() => (poses = tracker.track(picture, time).poses.length));
    const searching = index < PICTURES.searched ? await cpuSeconds(() => detector.search(picture)) : 0;
    if (index < 0) continue;
    total.tracking += tracking / PICTURES.measured;
    total.searching += searching / PICTURES.searched;
    total.poses += poses / PICTURES.measured / robots.length;
  }
  const ms = (seconds: number): string => `${(1000 * seconds).toFixed(1)} ms`;
  return [
    {
      work: 'A tracked 1080p picture with 14 markers',
      value: total.tracking / total.searching / total.poses,
      unit: 'of a full search',
      target: { atMost: 1 / 3 },
      detail: `${ms(total.tracking)} against ${ms(total.searching)}, with ${Math.round(100 * total.poses)}% of the poses found`,
    },
  ];
};
export default row;
