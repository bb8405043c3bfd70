export interface Utility {
  of(cents: number): number;
  /** The sure amount that has this utility. */
  sureAmount(utility: number): number;
}

/**
 * Constant relative risk aversion, for amounts up to about `topPrize`. Scaling or shifting a utility changes no choice,
 * so each case takes the form that loses no digits.
 */
export function createUtility(riskAversion: number, wealth: number, topPrize: number): Utility {
  if (riskAversion === 0) return { of: (cents) => cents, sureAmount: (utility) => utility };
  const power = 1 - riskAversion;
  const growth = (cents: number): number => Math.log1p(cents / wealth);
  const amount = (grown: number): number => wealth * Math.expm1(grown);
  if (power === 0) return { of: growth, sureAmount: amount };
  // Here the powers fall towards 0, and taking 1 from them would make all large prizes look alike.
  if (power * growth(topPrize) < -1) {
    return {
      of: (cents) => -Math.exp(power * growth(cents)),
      sureAmount: (utility) => amount(Math.log(-utility) / power),
    };
  }
  // Here they may all be close to 1, so only their distance from 1 is kept.
  return {
    of: (cents) => Math.expm1(power * growth(cents)) / power,
    sureAmount: (utility) => amount(Math.log1p(power * utility) / power),
  };
}
