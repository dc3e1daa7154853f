export type Direction = 'clockwise' | 'anticlockwise';

export interface LidarModel {
  readonly name: string;
  readonly baud: number;
  readonly bytesPerSecond: number;
  readonly readingsPerSecond: number;
  /** Seen from above, with the sensor upright. */
  readonly direction: Direction;
}

function model(name: string, baud: number, bytesPerSecond: number, readingsPerSecond: number): LidarModel {
  return { name, baud, bytesPerSecond, readingsPerSecond, direction: 'clockwise' };
}

/** The lidars that have drivers, by the name that rig files and `--model` use. */
export const LIDARS = {
  ld06: model('LDROBOT LD06', 230_400, 17_700, 4500),
  ld19: model('LDROBOT LD19', 230_400, 17_700, 4500),
  xv11: { ...model('Neato XV-11', 115_200, 9900, 1800), direction: 'anticlockwise' },
  rplidar: model('RPLIDAR A1', 115_200, 10_000, 2000),
  'ydlidar-x2': model('YDLIDAR X2', 115_200, 6900, 3000),
  'ydlidar-x4': model('YDLIDAR X4', 128_000, 11_400, 5000),
  'ydlidar-tg15': model('YDLIDAR TG15', 512_000, 45_200, 20_000),
} as const satisfies Record<string, LidarModel>;

export type LidarName = keyof typeof LIDARS;

export const LIDAR_NAMES = Object.keys(LIDARS) as LidarName[];

/** The model meant by a name as people write it, such as `XV-11`, `RPLIDAR A1` or `x4`. */
export function lidarNamed(typed: string): LidarName | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  return LIDAR_NAMES.find((key) => {
    const { name } = LIDARS[key];
    return [key, name, name.split(' ')[1]].some((spelling) => plain(spelling) === plain(typed));
  });
}
