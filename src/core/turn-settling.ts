import type { Radians } from './units.js';

/** The decay of the recent turn with each wheel report. It fades in about the time of two lidar sweeps. */
const DECAY = 0.9;
/** A recent turn below this counts as driving straight. */
const SETTLED: Radians = 0.1;
/** A segment ends at this multiple of its usual length even if the robot is still turning. */
const MAX_LENGTH = 3;

/**
 * Decides where a drive may be cut into segments, to compare odometry with the estimated pose. The estimate follows
 * odometry until a scan corrects it, so a cut during a turn would move that turn's error into the next segment.
 */
export class TurnSettling {
  private recentTurn: Radians = 0;

  /** Takes one report's turn, and the current segment's length as a multiple of the usual length. */
  mayCut(turn: Radians, length: number): boolean {
    this.recentTurn = DECAY * this.recentTurn + turn;
    return length >= (Math.abs(this.recentTurn) < SETTLED ? 1 : MAX_LENGTH);
  }
}
