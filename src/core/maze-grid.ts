/** A maze as walls on the sides of square cells. Cell (0, 0) is bottom left; rows count upwards. */
export interface MazeGrid {
  readonly columns: number;
  readonly rows: number;
  /** `below[row][column]`: a wall under that cell. Has `rows + 1` rows, the last being the top boundary. */
  readonly below: readonly (readonly boolean[])[];
  /** `left[row][column]`: a wall left of that cell. Has `columns + 1` columns. */
  readonly left: readonly (readonly boolean[])[];
}
