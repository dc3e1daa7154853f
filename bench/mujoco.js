// The twin's baseline: MuJoCo's physics alone for two kit robots on a bare floor, at 2 ms steps. It has no walls,
// sensors, firmware or control. Prints the simulated seconds for each second of CPU.
import loadMujoco from '@mujoco/mujoco';

const TIMESTEP = 0.002;
const DURATION = 60;
const WHEEL_RADIUS = 0.0325;
const HALF_TRACK = 0.065;
/** The volts on each robot's left and right motor: one drives straight, and the other spins. */
const VOLTS = [
  [4, 4],
  [4, -4],
];
const SIDES = ['left', 'right'];

function element(name, attributes, ...children) {
  const pairs = Object.entries(attributes).map(([key, value]) => `${key}="${[value].flat().join(' ')}"`);
  return `<${name} ${pairs.join(' ')}>${children.join('')}</${name}>`;
}

function robot(index) {
  const deck = { type: 'cylinder', size: [0.095, 0.01], pos: [0, 0, 0.02], mass: 0.5 };
  const battery = { type: 'box', size: [0.02, 0.02, 0.01], pos: [-0.03, 0, 0], mass: 0.3 };
  const caster = {
    type: 'sphere',
    size: 0.01,
    pos: [-0.08, 0, -0.0225],
    mass: 0.02,
    friction: 0.03,
    priority: 1,
  };
  const wheels = SIDES.map((side) =>
    element(
      'body',
      { pos: [0, side === 'left' ? HALF_TRACK : -HALF_TRACK, 0] },
      element('joint', { name: `${side}${index}`, axis: [0, 1, 0], armature: 0.0004, frictionloss: 0.012 }),
      element('geom', { type: 'sphere', size: WHEEL_RADIUS, mass: 0.03, friction: 0.9 }),
    ),
  );
  const parts = [deck, battery, caster].map((part) => element('geom', part));
  return element('body', { pos: [0, index, WHEEL_RADIUS] }, element('freejoint', {}), ...parts, ...wheels);
}

/** A DC motor: torque for each volt, less back-EMF's share for each rad/s. */
function motor(joint) {
  return element('general', { joint, gainprm: 0.02, biastype: 'affine', biasprm: [0, 0, -0.007] });
}

const floor = element('geom', { type: 'plane', size: [50, 50, 0.1], friction: 0.9 });
const scene = element(
  'mujoco',
  {},
  element('option', { timestep: TIMESTEP, integrator: 'implicitfast' }),
  element('worldbody', {}, floor, ...VOLTS.map((_, index) => robot(index))),
  element('actuator', {}, ...VOLTS.flatMap((_, index) => SIDES.map((side) => motor(`${side}${index}`)))),
);

const { MjModel, MjData, mj_step } = await loadMujoco();
const model = MjModel.from_xml_string(scene);
const state = new MjData(model);
state.ctrl.set(VOLTS.flat());
const start = process.cpuUsage();
for (let steps = DURATION / TIMESTEP; steps > 0; steps--) mj_step(model, state);
const used = process.cpuUsage(start);
console.log((1e6 * DURATION) / (used.user + used.system));
