/** Which invocation of a workgroup is which lane. The language leaves that to the device. */

export type LaneOrder = "linear" | "shuffled";

/**
 * The seat of each local index: its subgroup times the size, plus its lane. Seats are dense, so only
 * the last subgroup can be short.
 */
export function seatsOf(count: number, lanes: LaneOrder): readonly number[] {
  const seats = Array.from({ length: count }, (_, index) => index);
  if (lanes === "linear") return seats;
  // Sattolo's shuffle leaves nothing where it was. The seed is fixed, so that runs repeat.
  let random = 1;
  for (let last = count - 1; last > 0; last--) {
    random = (random * 48271) % 0x7fffffff;
    const other = random % last;
    [seats[last], seats[other]] = [seats[other]!, seats[last]!];
  }
  return seats;
}
