/** The median of the last `size` values. It keeps them in order, so that reading it needs no sort. */
export class MovingMedian {
  private readonly window: number[] = [];
  private readonly sorted: number[] = [];

  constructor(private readonly size: number) {}

  /** NaN while it is empty. */
  get value(): number {
    const { sorted } = this;
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }

  add(value: number): void {
    const { window, sorted } = this;
    let gap = sorted.length;
    if (window.push(value) > this.size) {
      gap = sorted.indexOf(window[0]);
      window.shift();
    }
    // One step of an insertion sort, from the place that the oldest value leaves.
    for (; gap > 0 && sorted[gap - 1] > value; gap--) sorted[gap] = sorted[gap - 1];
    for (; gap < sorted.length - 1 && sorted[gap + 1] < value; gap++) sorted[gap] = sorted[gap + 1];
    sorted[gap] = value;
  }
}
