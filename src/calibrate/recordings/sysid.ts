import { z } from 'zod';
import { messageOf } from '../../core/errors.js';
import { fileError, quote } from '../../files/user-file.js';
import type { VoltageTest, VoltageTests } from '../motors/voltage-tests.js';

const TESTS = [
  { name: 'slow-forward', shape: 'ramp', direction: 1 },
  { name: 'slow-backward', shape: 'ramp', direction: -1 },
  { name: 'fast-forward', shape: 'step', direction: 1 },
  { name: 'fast-backward', shape: 'step', direction: -1 },
] as const;
const METRES: Readonly<Record<string, number>> = { meters: 1, metres: 1, feet: 0.3048, inches: 0.0254 };

const header = z.looseObject({
  test: z.string().catch('Drivetrain'),
  units: z.string().catch(''),
  unitsPerRotation: z.coerce.number().positive().optional().catch(undefined),
});
const rowsSchema = z.array(z.array(z.number()).min(9));

/** WPILib SysId's JSON for a drivetrain. Whatever its units say, positions and speeds are in wheel turns. */
export function readSysId(path: string, text: string): VoltageTests {
  const { data } = header.safeParse(parseJsonOrRefuse(path, text));
  if (!data || !TESTS.some(({ name }) => name in data)) {
    throw fileError(
      path,
      'This JSON has no SysId tests. Give the file that SysId saves, named like sysid_data….json.',
    );
  }
  if (data.test.trim().toLowerCase() !== 'drivetrain') {
    throw fileError(
      path,
      `This is a ${quote(data.test)} test. Record a "Drivetrain" test, which drives both wheels alike.`,
    );
  }
  const tests = TESTS.map((test): VoltageTest => {
    if (!(test.name in data))
      throw fileError(path, `The "${test.name}" test is missing. Run all four tests.`);
    const parsed = rowsSchema.safeParse(data[test.name]);
    const refuse = (row: number, cause: string): Error =>
      fileError(path, `Row ${row + 1} of "${test.name}" ${cause}`);
    if (!parsed.success) {
      const row = Number(parsed.error.issues[0].path[0] ?? 0);
      throw refuse(row, 'is not a list of nine numbers. Save the data again from SysId.');
    }
    const backwards = parsed.data.findIndex(([time], row) => row > 0 && time < parsed.data[row - 1][0]);
    if (backwards > 0) throw refuse(backwards, 'is earlier than the row before it. Run that test again.');
    // The first row can hold the previous test's voltage.
    const rows = parsed.data.slice(1).map(([time, left, right, ...readings]) => ({
      time,
      volts: { left, right },
      speed: { left: readings[2], right: readings[3] },
      readings,
    }));
    return { ...test, rows };
  });
  const metresPerTurn = (data.unitsPerRotation ?? Number.NaN) * METRES[data.units.trim().toLowerCase()];
  return { kind: 'voltage tests', tests, metresPerTurn: metresPerTurn || undefined };
}

function parseJsonOrRefuse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fileError(path, `This is not valid JSON (${messageOf(error)}). Check that it was saved whole.`);
  }
}
