/** The array itself if it is long enough, and otherwise a longer copy. */
export function withRoomFor<Numbers extends Float64Array | Int32Array | Uint16Array>(
  numbers: Numbers,
  length: number,
): Numbers {
  if (length <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(2 * length);
  longer.set(numbers);
  return longer;
}
