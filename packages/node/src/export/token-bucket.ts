export interface TokenBucket {
  /** Whether the balance is at least one token. */
  hasToken(): boolean;
  /** The balance may become negative. */
  spend(tokenCount: number): void;
  /** Spends one token if there is one. */
  tryTake(): boolean;
}

/** Monotonic. Unlike `performance.now()`, the fake timers of test runners do not replace it. */
export const readClockMs = (): number => process.uptime() * 1000;

/** Starts full, with `capacity` tokens. */
export function createTokenBucket(capacity: number, tokensPerSecond: number): TokenBucket {
  let tokenBalance = capacity;
  let refilledAtMs = readClockMs();

  function hasToken(): boolean {
    const nowMs = readClockMs();
    tokenBalance = Math.min(
      capacity,
      tokenBalance + ((nowMs - refilledAtMs) * tokensPerSecond) / 1000,
    );
    refilledAtMs = nowMs;
    return tokenBalance >= 1;
  }

  function spendTokens(tokenCount: number): void {
    tokenBalance -= tokenCount;
  }

  function tryTake(): boolean {
    if (!hasToken()) return false;
    spendTokens(1);
    return true;
  }

  return { hasToken, spend: spendTokens, tryTake };
}
