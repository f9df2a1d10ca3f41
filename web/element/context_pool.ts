// A browser kills its oldest WebGL context when it has too many: about 16 on a laptop, but 8 on
// Android. So a page's demos share a few, and leave some for whatever else the page draws.

const limit = 6;

/** How much a demo deserves a context. */
export enum Claim {
  OffScreen,
  OnScreen,
  /** On the screen, and showing a picture that is out of date. */
  Stale,
  Engaged,
  /** A script is waiting for its frame. */
  Urgent,
}

export interface Tenant {
  claim(): Claim;
  /** Give the context back, by way of `leave`. */
  park(): void;
  /** A place may have come free. */
  wake(): void;
}

const live = new Set<Tenant>(); // The one that has gone longest without entering comes first.
const waiting = new Set<Tenant>();

/** Takes a free place, or that of a lesser claim. Otherwise the tenant is woken when one is free. */
export function enter(tenant: Tenant, claim: Claim): boolean {
  if (!live.delete(tenant) && live.size >= limit) {
    const least = [...live].reduce((a, b) => (b.claim() < a.claim() ? b : a));
    if (least.claim() >= claim) {
      waiting.add(tenant);
      return false;
    }
    least.park();
    waiting.add(least);
  }
  waiting.delete(tenant);
  live.add(tenant);
  return true;
}

export function leave(tenant: Tenant): void {
  waiting.delete(tenant);
  if (live.delete(tenant)) reconsider();
}

/** Call when a tenant's claim has fallen. */
export function reconsider(): void {
  for (const tenant of waiting) tenant.wake();
}
