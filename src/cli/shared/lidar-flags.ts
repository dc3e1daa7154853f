import { type Command, InvalidArgumentError, Option } from 'commander';
import type { LidarChoice } from '../../commands/lidar/capture.js';
import { LIDAR_NAMES, type LidarName, lidarNamed } from '../../core/lidar-models.js';
import { suggest } from '../../core/suggest.js';
import { baudRate } from './arguments.js';

export interface LidarModelFlags extends LidarChoice {
  readonly baud?: number;
}

/** The flags that say which lidar it is. */
export function addLidarFlags(command: Command, isRequired: boolean): Command {
  const model = new Option('--model <model>', `the kind of lidar: ${LIDAR_NAMES.join(', ')}`);
  const direction = new Option(
    '--direction <way>',
    "the way it spins, seen from above; by default the model's",
  );
  return command
    .addOption(model.argParser(modelNamed).makeOptionMandatory(isRequired))
    .addOption(direction.choices(['clockwise', 'anticlockwise']))
    .option('--baud <n>', "a port's baud rate; by default the model's", baudRate);
}

function modelNamed(text: string): LidarName {
  const model = lidarNamed(text);
  if (model === undefined) throw new InvalidArgumentError(suggest(text, LIDAR_NAMES));
  return model;
}
