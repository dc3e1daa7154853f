import { describe, expect, it } from 'vitest';
import { readOdometry } from '../../src/calibrate/recordings/index.js';
import { refusal, scratchFolder } from '../rig/files.js';

const { save } = scratchFolder();
const HEADER = 'x,y,heading,left,right\n';
const read = (text: string) => readOdometry(save('drive.csv', text), 100)[0];

describe('a table of poses', () => {
  it('is the same with and without quotes, and with totals or counts', () => {
    const plain = read(`${HEADER}0,0,0,0,0\n0.1,0,0,50,50\n0.1,0,0.5,25,75\n`);
    expect(read(`"A\n\ndrive"\n${HEADER}0,0,0,0,0\n"0.1",0,0,50,50\n,,\n 0.1 ,0,0.5,25,75`)).toEqual(plain);
    for (const { runs } of [plain, read(`${HEADER}0,0,0,0,0\n0.1,0,0,50,50\n0.1,0,0.5,-25,25\n`)])
      expect(runs[0].steps.map(({ left }) => (left / Math.PI).toFixed(3))).toEqual(['1.000', '-0.500']);
  });

  it('keeps its line numbers past quotes and millions of empty rows', () => {
    const text = `"A\ndrive"\n${HEADER}0,0,0,0,0${'\n'.repeat(5e6)}0,0,0,0\n`;
    expect(refusal(() => read(text))).toContain(':5000004:5: The "right (ticks)" value is missing.');
  });

  it.each([
    ['digits', `${HEADER}0,0,0,0,0\n0,${'1'.repeat(200_000)}x,0,0,0\n`],
    ['spaces', `${HEADER.replaceAll(',', ' ')}0 0 0 0 0\n0${' '.repeat(500_000)}x 0 0 0\n`],
  ])('is refused for a bad cell after a long run of %s', (_, text) => {
    expect(refusal(() => read(text))).toMatch(/:3:2: .* which is not a number/);
  });
});
