import { checkList, checkOptions, checkType, checkWhole } from "@digfield/common";
import type { Game } from "../games/game.ts";
import { definitionOf } from "../games/list.ts";
import { en } from "../locales/en/index.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";

/**
 * The options of a {@link RefereeClient}.
 * @category Referee
 */
export interface RefereeClientOptions {
  /** The game, if the referee plays one from {@link defineGame}. */
  game?: Game;
  /** The catalogue for the client's matches. The default is English. */
  messages?: Messages;
  /** The milliseconds to wait before each further attempt at a request. By default there are six, over 16 seconds. */
  retryDelays?: readonly number[];
  /**
   * Whether to repeat the last of the `retryDelays` until the client is closed, and to ask again after a malformed
   * answer too. No move is then ever lost. The default is `false`.
   */
  keepTrying?: boolean;
  /** The milliseconds after which an attempt with no answer has failed. The default is 10,000. */
  timeout?: number;
  /** Called when `match`, `pending` or `isOffline` may have changed. */
  onChange?: () => void;
}

const RETRY_DELAYS = [250, 500, 1000, 2000, 4000, 8000];
/** Timers fire at once if they are set for longer. */
const MAX_WAIT = 2 ** 31 - 1;

/** Validates a client's options, and returns a copy with the defaults. */
export function checkedOptions(
  options: RefereeClientOptions,
): Required<Omit<RefereeClientOptions, "game">> & { game: Game | undefined } {
  checkOptions(options, ["game", "messages", "retryDelays", "keepTrying", "timeout", "onChange"]);
  const {
    game,
    messages = en,
    retryDelays = RETRY_DELAYS,
    keepTrying = false,
    timeout = 10_000,
    onChange = () => {},
  } = options;
  if (game !== undefined) definitionOf(game);
  checkList(
    "retryDelays",
    retryDelays,
    "a time in milliseconds",
    (delay) => Number.isFinite(delay) && Number(delay) >= 0,
  );
  checkType("keepTrying", keepTrying, "boolean");
  checkType("onChange", onChange, "function");
  checkWhole("timeout", timeout, 1, MAX_WAIT);
  return {
    game,
    messages: checkMessages(messages),
    retryDelays: [...retryDelays],
    keepTrying,
    timeout,
    onChange,
  };
}
