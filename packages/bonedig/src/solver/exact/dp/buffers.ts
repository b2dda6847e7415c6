/** Returns the array if it can hold `needed` numbers, and otherwise a longer copy. */
export function withRoom<Numbers extends Int32Array | Uint16Array | Float64Array>(
  numbers: Numbers,
  needed: number,
): Numbers {
  if (needed <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => Numbers)(Math.ceil(1.5 * needed));
  longer.set(numbers);
  return longer;
}
