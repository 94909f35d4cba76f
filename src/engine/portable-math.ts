// Math.exp, Math.log and Math.pow differ between runtimes in their last bits, which would change seeded output.
// These use only + − × ÷ and Math.sqrt, which IEEE 754 fixes exactly.

export function exp(x: number): number {
  if (x < -700) return 0;
  const doublings = Math.round(Math.min(x, 700) / Math.LN2);
  const rest = Math.min(x, 700) - doublings * Math.LN2;
  let sum = 1;
  for (let term = 13; term > 0; term--) sum = 1 + (sum * rest) / term;
  let factor = doublings < 0 ? 0.5 : 2;
  for (let bits = Math.abs(doublings); bits > 0; bits >>= 1) {
    if (bits & 1) sum *= factor;
    factor *= factor;
  }
  return sum;
}

/** The natural logarithm of a positive, finite number. */
export function ln(x: number): number {
  if (!(x > 0 && x < Infinity)) throw new RangeError("ln needs a positive, finite number");
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const z = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let odd = 21; odd > 0; odd -= 2) sum = sum * z * z + 1 / odd;
  return doublings * Math.LN2 + 2 * z * sum;
}

/** The chance that a standard normal value is below `x`, within 1e-15. */
export function normalCdf(x: number): number {
  if (x <= -8) return 0;
  if (x >= 8) return 1;
  let sum = x;
  let term = x;
  for (let odd = 3; Math.abs(term) > 1e-17 * Math.abs(sum); odd += 2) {
    term *= (x * x) / odd;
    sum += term;
  }
  return Math.max(0, 0.5 + (sum * exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI));
}
