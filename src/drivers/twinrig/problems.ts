import type { RobotModel } from '../../config/model.js';
import { wheelReversed, wheelStalled } from '../../core/wheel-problems.js';
import { FAULTS, VERSION } from '../../protocol/messages.js';
import { batteryLow } from '../status.js';

/** The message for each way in which a robot can be out of action, with its cause and its fix. */
export class ProblemMessages {
  private readonly robot: string;

  constructor(
    private readonly model: RobotModel,
    private readonly linkName: string,
  ) {
    this.robot = `Robot "${model.id}"`;
  }

  linkDown(cause: string | undefined): string {
    if (cause !== undefined) return `${this.robot}: ${cause}`;
    return `${this.robot}: ${this.linkName} is not open. Check the cable; it reconnects by itself.`;
  }

  silence(): string {
    return `${this.robot} is silent on ${this.linkName}. Check that it is powered and runs twinrig's firmware; a board takes up to 2 s to boot.`;
  }

  noise(): string {
    return `${this.robot}: bytes arrive on ${this.linkName}, but they are not twinrig frames. Either the baud rate in the rig file is wrong, or the board runs other firmware and needs twinrig's.`;
  }

  staleTelemetry(): string {
    return `${this.robot}: frames arrive on ${this.linkName}, but no fresh telemetry. Check that the link is not overloaded and does not echo what is sent.`;
  }

  otherVersion(version: number): string {
    const fix = version > VERSION ? 'Update twinrig' : "Update the board's firmware";
    return `${this.robot} speaks protocol version ${version} on ${this.linkName}, and this twinrig speaks version ${VERSION}. ${fix}.`;
  }

  otherRobot(id: string): string {
    const printable = id.replace(/\p{C}/gu, '?');
    return `${this.robot} was expected on ${this.linkName}, but the board there is "${printable}". Swap the ports or correct the id in the rig file.`;
  }

  otherBoard(kind: string): string {
    const { board } = this.model;
    return board === undefined
      ? `${this.robot}: the board on ${this.linkName} needs to be told its pins. Give the robot a "board" in the rig file, as in the uno-l298n template.`
      : `${this.robot}: the rig file gives pins for the board type "${board.type}", but the board on ${this.linkName} says that it is "${kind}". Correct the type and its pins.`;
  }

  configuring(): string {
    return `${this.robot} is heard on ${this.linkName}, but is not configured yet. If this lasts, check the wire to the board's receive pin.`;
  }

  rebooted(): string {
    return `${this.robot}: its board has restarted. If nobody reset it or plugged it in, its supply dips when the motors pull: charge the battery, or power the board separately.`;
  }

  refused(kind: string, reason: string): string {
    if (reason === 'wrongSession') {
      return `${this.robot} is held by another host. Stop that program; the robot is free a second later.`;
    }
    if (reason === 'expired') {
      return `${this.robot}: commands expire before they arrive over ${this.linkName}. Use a link with a round trip under 200 ms.`;
    }
    return `${this.robot} refused its "${kind}" message (${reason}). Check its rig and calibration files, and that its firmware is up to date.`;
  }

  fault(code: number): string {
    switch (FAULTS[code]) {
      case 'leftStalled':
        return `${this.robot}: ${wheelStalled('left')}`;
      case 'rightStalled':
        return `${this.robot}: ${wheelStalled('right')}`;
      case 'leftReversed':
        return `${this.robot}: ${wheelReversed('left')}`;
      case 'rightReversed':
        return `${this.robot}: ${wheelReversed('right')}`;
      case 'lowBattery':
        return `${this.robot}: ${batteryLow(this.model)}`;
      default:
        return `${this.robot} reports fault ${code}, which this twinrig does not know. Update twinrig.`;
    }
  }
}
