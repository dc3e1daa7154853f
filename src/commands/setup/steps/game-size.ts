import { basename } from 'node:path';
import { gameTerms } from '../../../calibrate/game-terms.js';
import type { Edit } from '../../../config/edit-rig.js';
import type { Rig } from '../../../config/rig.js';
import { InputError } from '../../../core/errors.js';
import { millimetres } from '../../../core/format.js';
import type { Metres, Seconds } from '../../../core/units.js';
import { mazeSettings } from '../../../games/maze/settings.js';
import { STEERING_MARGIN } from '../../../games/maze/world.js';
import { FULL_FIELD, FULL_TEAM } from '../../../games/soccer/field.js';
import { largestClearFloor } from '../../../maps/clear-floor.js';
import { readRoom } from '../../../maps/room.js';
import { APRON } from '../../../match/games/fence.js';
import { widestOf } from '../../../match/games/maze-fit.js';
import { inCameraView } from '../../../session/camera-floor.js';
import { DEFAULT_ROOM } from '../../../twin/furnished-room.js';
import { defaultGame, fitProblem } from '../../game-fit.js';
import type { SetupContext } from '../context.js';
import type { Step } from '../step.js';

/** A margin, because the clear floor is found on a grid and differs a little for each aspect ratio. */
const USABLE_FRACTION = 0.97;
/** A full move asks for this share of what the slowest robot can do. */
const SPEED_FRACTION = 0.8;
const TICK_STEP: Seconds = 0.005;
/** A tick of up to this many times the shortest possible one is taken to be the user's choice, and is kept. */
const MAX_TICK_RATIO = 4;
/** Width over height. */
const FIELD_ASPECTS = [1.25, 1.5, 1.8];
const SMALLEST_FIELD = { width: 20, height: 10 };

/** The width of the largest clear rectangle with this aspect ratio. */
type ClearWidth = (aspect: number) => Metres;

export const gameSize: Step = {
  title: 'The size of the games',

  async run(setup) {
    const widthFor = clearWidthOf(setup);
    const given = setup.rig;
    const scale = scaleFor(given, widthFor);
    const tick = tickFor(given, scale);
    setup.edit(
      ...(scale === given.scale ? [] : [{ at: ['scale'], value: millimetres(scale) }]),
      ...(tick === given.tick ? [] : [{ at: ['tick'], value: `${Math.round(1000 * tick)} ms` }]),
    );
    const games = [
      ...(defaultGame(given) === 'maze' ? [fitMaze(setup, widthFor)] : []),
      fitSoccer(setup, widthFor),
    ];
    return [
      `A unit is ${millimetres(scale)}, and a move takes ${Math.round(1000 * tick)} ms.`,
      ...games,
    ].join(' ');
  },
};

function clearWidthOf({ rig, options: { floorSize } }: SetupContext): ClearWidth {
  const inRectangle = ({ width, height }: typeof DEFAULT_ROOM, aspect: number): Metres =>
    Math.min(Math.max(width, height), aspect * Math.min(width, height));
  if (rig.room === undefined)
    return (aspect) => USABLE_FRACTION * inRectangle(floorSize ?? DEFAULT_ROOM, aspect);
  const walls = inCameraView(readRoom(rig.room).walls, rig);
  return (aspect) =>
    USABLE_FRACTION *
    Math.min(largestClearFloor(walls, aspect).width, floorSize ? inRectangle(floorSize, aspect) : Infinity);
}

/** In the maze a player is as wide as its robot. Teams play only soccer, on as large a field as there is floor for. */
function scaleFor({ robots, scale }: Rig, widthFor: ClearWidth): Metres {
  const widest = Math.max(...robots.map(({ model }) => model.radius));
  const natural = Math.ceil((1000 * widest) / mazeSettings().bodyRadius - 1e-6) / 1000;
  if (robots.length <= 2) return scale >= natural && scale <= STEERING_MARGIN * natural ? scale : natural;
  const aspect = (FULL_FIELD.width + 2 * APRON) / (FULL_FIELD.height + 2 * APRON);
  return Math.max(natural, Math.floor((1000 * widthFor(aspect)) / (FULL_FIELD.width + 2 * APRON)) / 1000);
}

function tickFor({ robots, tick }: Rig, scale: Metres): Seconds {
  const needed =
    Math.max(...robots.map(({ model }) => gameTerms(model, { scale, tick }).fastestTick)) / SPEED_FRACTION;
  const least = TICK_STEP * Math.ceil(needed / TICK_STEP - 1e-6);
  return tick >= least - 1e-9 && tick <= MAX_TICK_RATIO * least ? tick : least;
}

function fitMaze(setup: SetupContext, widthFor: ClearWidth): string {
  const { rig } = setup;
  if (rig.settings?.maze?.size !== undefined && rig.room !== undefined && !fitProblem(rig, 'maze'))
    return 'The maze keeps its size.';
  const defaults = mazeSettings();
  const { wallThickness, bodyRadius } = mazeSettings(rig.settings?.maze);
  const across = widthFor(1);
  const size = Math.min(defaults.size, Math.floor(across / rig.scale - wallThickness));
  const cell = STEERING_MARGIN * Math.max(2 * bodyRadius, widestOf(rig).width / rig.scale) + wallThickness;
  // Keep cells near their default size, but have at least four along a side where they fit.
  const cells = Math.min(
    Math.floor(size / cell),
    Math.max(4, Math.round((size * defaults.cells) / defaults.size)),
  );
  if (cells < 2) {
    const needed = ((2 * cell + wallThickness + 1) * rig.scale) / USABLE_FRACTION;
    throw new InputError(
      `The largest clear square is ${(across / USABLE_FRACTION).toFixed(2)} m across, and the smallest maze for these robots needs ${needed.toFixed(2)} m. ` +
        'Clear more of the floor, and run "twinrig setup --restart".',
    );
  }
  setup.edit(...settingsOf('maze', { size, cells }));
  if (rig.arena !== undefined) {
    if (!fitProblem(setup.rig, 'maze')) return `The maze is ${basename(rig.arena)}.`;
    setup.dialogue.warn(
      `${basename(rig.arena)} does not fit this floor, so the rig file no longer names it.`,
    );
    setup.edit({ at: ['arena'] });
  }
  return `The maze has ${cells} × ${cells} cells, and is ${(size * rig.scale).toFixed(2)} m across.`;
}

function fitSoccer(setup: SetupContext, widthFor: ClearWidth): string {
  const { rig } = setup;
  if (rig.settings?.soccer?.width !== undefined && rig.room !== undefined && !fitProblem(rig, 'soccer'))
    return 'The soccer field keeps its size.';
  const { width, height } = FIELD_ASPECTS.map((aspect) => {
    const across = widthFor(aspect) / rig.scale;
    return {
      width: Math.min(FULL_FIELD.width, Math.floor(across - 2 * APRON)),
      height: Math.min(FULL_FIELD.height, Math.floor(across / aspect - 2 * APRON)),
    };
  }).reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));
  if (width < SMALLEST_FIELD.width || height < SMALLEST_FIELD.height)
    return 'There is too little floor for soccer.';
  const own = rig.settings?.soccer;
  const players = Math.min(FULL_TEAM, Math.max(Number(own?.players ?? 1), Math.ceil(rig.robots.length / 2)));
  // With walls no robot has to drive round to the far side.
  setup.edit(...settingsOf('soccer', { players, width, height, edges: own?.edges ?? 'walls' }));
  const metres = [width, height].map((side) => (side * rig.scale).toFixed(2)).join(' × ');
  return `Soccer is ${players} a side, on ${metres} m.`;
}

function settingsOf(game: string, settings: object): Edit[] {
  return Object.entries(settings).map(([key, value]) => ({ at: ['settings', game, key], value }));
}
