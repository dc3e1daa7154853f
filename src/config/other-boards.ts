// Arduino boards that resemble the supported ones, but have a chip for which twinrig has no image.

/** Their names, as people write them for a board's `type`. */
export const OTHER_ARDUINO =
  /^(arduino[ _-]?)?((uno|nano)?[ _-]?(r4|every|33).*|leonardo|(pro[ _-]?)?micro|due)$/i;

/** By USB `vendor:product`, from the `boards.txt` of Arduino's cores. */
export const OTHER_ARDUINO_IDS: Readonly<Record<string, string>> = {
  '2341:0069': 'Uno R4 Minima',
  '2341:1002': 'Uno R4 WiFi',
  '2341:006d': 'Uno R4 WiFi',
  '2341:0058': 'Nano Every',
  '2341:8036': 'Leonardo',
  '2341:8037': 'Micro',
};

export function noImageFor(board: string): string {
  return (
    `twinrig has no image for ${board}, whose chip is not that of an Uno R3, a classic Nano or a Mega 2560. ` +
    'Build a sketch on twinrig\'s Arduino library, and leave "board" out of the rig file: see docs/boards.md.'
  );
}
