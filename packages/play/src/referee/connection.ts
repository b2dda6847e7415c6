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
  /** Why the last attempt failed, if it did. */
  failure: DigfieldError | undefined;
  isClosed = false;
  /** Ends the present wait, whether for an answer or for the next attempt. */
  private interrupt: (() => void) | undefined;

  /** @param keepsTrying - Leaves the further attempts to `persist`, which also knows whether an answer could be used. */
  constructor(
    private readonly transport: Transport,
    private readonly delays: readonly number[],
    private readonly timeout: number,
    private readonly keepsTrying: boolean,
    private readonly changed: () => void,
  ) {}

  async send(request: RefereeRequest): Promise<unknown> {
    for (let attempt = 0; !this.isClosed; attempt++) {
      try {
        const answer = await this.wait(this.timeout, (async () => this.transport({ ...request }))());
        if (this.isClosed) break;
        if (!this.keepsTrying) this.setFailure(undefined);
        return answer;
      } catch (cause) {
        if (this.isClosed) break;
        const why = isRecord(cause) && typeof cause.message === "string" ? ` ${cause.message}` : "";
        const error = Object.assign(new DigfieldError("io-failed", `The referee cannot be reached.${why}`), {
          cause,
        });
        this.setFailure(error);
        if (this.keepsTrying || attempt === this.delays.length) throw error;
        if (!this.isClosed) await this.wait(this.delays[attempt]);
      }
    }
    throw new DigfieldError("io-failed", "The client is closed.");
  }

  /** Runs an exchange. A connection that keeps trying runs it again until its answers arrive and can be used. */
  async persist<Result>(exchange: () => Promise<Result>): Promise<Result> {
    if (!this.keepsTrying) return exchange();
    for (let attempt = 0; ; attempt++) {
      try {
        const result = await exchange();
        this.setFailure(undefined);
        return result;
      } catch (error) {
        const isLost = error instanceof DigfieldError && error.code === "io-failed" && !this.isClosed;
        this.setFailure(isLost ? error : undefined);
        if (!isLost) throw error;
        if (!this.isClosed) await this.wait(this.delays[attempt] ?? this.delays.at(-1) ?? 1000);
      }
    }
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

  private setFailure(failure: DigfieldError | undefined): void {
    const isNew = failure?.message !== this.failure?.message;
    this.failure = failure;
    if (isNew) this.changed();
  }
}
