// Sends a request until it is answered. That is safe because a request names its revision, and so is played only once.
import { isRecord } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { RefereeRequest } from "./protocol.ts";

declare function setTimeout(callback: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

/**
 * Sends a request to a {@link Referee} by any means, and resolves to its answer. It should reject if there is none.
 * @category Referee
 */
export type Transport = (request: RefereeRequest) => Promise<unknown>;

export class Connection {
  /** Whether the last attempt failed. */
  isFailing = false;
  isClosed = false;
  /** Ends the present wait, whether for an answer or for the next attempt. */
  private interrupt: (() => void) | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly delays: readonly number[],
    private readonly timeout: number,
    private readonly changed: () => void,
  ) {}

  async send(request: RefereeRequest): Promise<unknown> {
    for (let attempt = 0; !this.isClosed; attempt++) {
      try {
        const answer = await this.wait(this.timeout, (async () => this.transport({ ...request }))());
        if (this.isClosed) break;
        this.setFailing(false);
        return answer;
      } catch (cause) {
        if (this.isClosed) break;
        this.setFailing(true);
        if (attempt === this.delays.length) {
          const why = isRecord(cause) && typeof cause.message === "string" ? ` ${cause.message}` : "";
          throw Object.assign(new DigfieldError("io-failed", `The referee cannot be reached.${why}`), {
            cause,
          });
        }
        if (!this.isClosed) await this.wait(this.delays[attempt]);
      }
    }
    throw new DigfieldError("io-failed", "The client is closed.");
  }

  close(): void {
    this.isClosed = true;
    this.interrupt?.();
  }

  /** Waits for a time, or for an answer within that time. */
  private wait(milliseconds: number, answer?: Promise<unknown>): Promise<unknown> {
    let timer: unknown;
    return new Promise((resolve, reject) => {
      const end = (): void =>
        answer ? reject(new Error(`No answer came in ${milliseconds} ms.`)) : resolve(undefined);
      this.interrupt = end;
      timer = setTimeout(end, milliseconds);
      answer?.then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  private setFailing(isFailing: boolean): void {
    if (this.isFailing === isFailing) return;
    this.isFailing = isFailing;
    this.changed();
  }
}
