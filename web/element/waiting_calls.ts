// The calls that a script makes before its demo runs. They are carried out in order once it does.
import { aborted } from "./deferred";
import type { Demo } from "./demo";

interface Call {
  run(demo: Demo): void;
  /** Only a load has one. */
  reject?: (error: Error) => void;
}

export class WaitingCalls {
  #calls: Call[] = [];
  #cancelling = new AbortController();

  /** For a load that has to wait again, for the one before it. */
  get cancelled(): AbortSignal {
    return this.#cancelling.signal;
  }

  add(run: (demo: Demo) => void): void {
    this.#calls.push({ run });
  }

  addLoad(load: (demo: Demo, cancelled: AbortSignal) => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#calls.push({ run: (demo) => resolve(load(demo, this.cancelled)), reject });
    });
  }

  /** True if any was waiting. */
  cancelLoads(error = aborted("The load was cancelled.")): boolean {
    this.#cancelling.abort(error);
    this.#cancelling = new AbortController();
    const loads = this.#calls.filter((call) => call.reject);
    this.#calls = this.#calls.filter((call) => !call.reject);
    for (const load of loads) load.reject?.(error);
    return loads.length > 0;
  }

  run(demo: Demo): void {
    for (const call of this.#calls.splice(0)) call.run(demo);
  }
}
