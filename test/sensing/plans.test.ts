import { describe, expect, it } from 'vitest';
import { inspectArena } from '../../src/commands/arena/inspect.js';
import { arenaSvg } from '../../src/commands/arena/plan.js';
import { loadRig } from '../../src/config/load.js';
import { wallListText } from '../../src/maps/wall-list.js';
import { drawRoom } from '../../src/twin/furnished-room.js';
import { scratchFile } from '../support/scratch.js';

const survey = (options) => inspectArena({ game: 'maze', seed: 1, warn() {}, ...options });

/** Points along the middle of each label, a letter apart. */
function lettersOf(svg: string) {
  const labels = svg.matchAll(
    /<text class="(.*?)" transform="translate\((.*?),(.*?)\) rotate\((.*?)\)">(.*?)</g,
  );
  return [...labels]
    .filter(([, kind]) => kind !== 'note')
    .flatMap(([, kind, x, y, degrees, text], label) =>
      [...text].map((_, at) => {
        const [along, angle] = [
          (at - (text.length - 1) / 2) * (kind.includes('tick') ? 5.6 : 7.2),
          (degrees * Math.PI) / 180,
        ];
        return { label, text, x: +x + along * Math.cos(angle), y: +y + along * Math.sin(angle) };
      }),
    );
}

describe('a plan to build from', () => {
  it("gives the walls' height and thickness", () => {
    const svg = arenaSvg(survey({ rig: loadRig('uno-l298n') }).built, 'maze');
    expect(svg).toContain('The walls are 40 mm thick, at least 200 mm high');
  });

  it.each([1, 2, 3, 4])('has no label over another in the crowded room %i', (seed) => {
    const arena = scratchFile('room.yaml', wallListText(drawRoom(seed)));
    const letters = lettersOf(arenaSvg(survey({ arena }).built, 'room'));
    const clashes = letters.filter((a) =>
      letters.some((b) => a.label < b.label && Math.hypot(a.x - b.x, a.y - b.y) < 7),
    );
    expect(letters.length).toBeGreaterThan(200);
    expect(clashes).toEqual([]);
  });

  it("shows soccer's field, fence and starts, as the rig file sizes them", () => {
    const { built } = survey({ game: 'soccer', rig: loadRig('uno-tt') });
    expect(built.field).toMatchObject({ maxX: 1.6, maxY: 1 });
    expect(built.size).toEqual([expect.closeTo(1.8), expect.closeTo(1.2)]);
    expect(built.starts.map(({ id }) => id)).toEqual(['team1.1', 'team2.1', 'ball']);
  });

  it.each(['uno-l298n', 'uno-tt', 'uno-sonars', 'mega-l298n', 'esp32-mqtt', 'firmata', 'ros-arduino-bridge'])(
    'fits a small room with the template %s',
    (template) => {
      expect(Math.max(...survey({ rig: loadRig(template) }).built.size)).toBeLessThan(1.7);
    },
  );
});
