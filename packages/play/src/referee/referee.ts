import { checkOptions, checkRecord, getHiddenState, mustBe, setHiddenState } from "@digfield/common";
import type { Game } from "../games/game.ts";
import type { Messages } from "../locales/messages.ts";
import { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import type { MatchOptions } from "../options.ts";
import type { Tool } from "../tools.ts";
import { answerTo } from "./answer.ts";
import type { RefereeAnswer } from "./protocol.ts";
import { firstState, isFinal, offeredTools, type RefereeState } from "./referee-state.ts";
import { formatReferee, parseReferee, type SavedReferee } from "./save.ts";

/**
 * Holds a game, its rules and its clock on a server, and answers the requests of a client that it does not trust. No
 * answer tells the seed, or anything hidden until the game is over for good. {@link RefereeClient} is the other end.
 *
 * A referee is immutable, and is plain JSON between requests, so any number of servers can share a database.
 *
 * @example
 * ```ts
 * import { Referee } from "@digfield/play";
 *
 * const stored = JSON.stringify(Referee.create({ game: "bonedig" }, { tools: ["undo"] }).save());
 * const { referee, answer } = Referee.load(JSON.parse(stored)).answer({ do: "dig", row: 0, column: 3 });
 * console.log(answer.ok, referee.match.played, referee.answer({ do: "hint" }).answer.reason); // true 1 not-offered
 * ```
 * @category Referee
 */
export class Referee {
  /** The game, with the server's times and the help that was given. It knows the layout, so never send its save. */
  readonly match: Match;
  /** The tools that are offered. Those that the game lacks are left out. */
  readonly tools: readonly Tool[];
  /** Whether the game is over for good: won, or lost with no way to undo that. */
  readonly isFinal: boolean;

  private constructor(state: RefereeState) {
    setHiddenState(this, state);
    this.match = state.match;
    this.tools = state.tools;
    this.isFinal = isFinal(state);
  }

  /**
   * Deals a game.
   * @param options - The game and its options, as for {@link Match.create}.
   * @param rules - `tools` are the tools to offer, and there is none by default. `messages` is the catalogue for a game
   * from {@link defineGame}, whose words are made on the server.
   */
  static create(
    options: MatchOptions,
    rules: { tools?: readonly Tool[]; messages?: Messages } = {},
  ): Referee {
    checkRecord("The options", options);
    checkOptions(rules, ["tools", "messages"]);
    const { tools = [], messages } = rules;
    const match = speaking(Match.create(options), messages);
    return new Referee(firstState(match, offeredTools(tools, match)));
  }

  /**
   * Restores a referee from the result of {@link Referee.save}.
   * @param options - A game from {@link defineGame} must be given as `game`, and may have `messages`.
   * @throws A `DigfieldError` if the save is damaged, is of another game or is from a newer version.
   */
  static load(saved: unknown, options: { game?: string | Game; messages?: Messages } = {}): Referee {
    checkOptions(options, ["game", "messages"]);
    const state = parseReferee(saved, options.game);
    return new Referee({ ...state, match: speaking(state.match, options.messages) });
  }

  /**
   * Answers a request. Store the returned referee before you send the answer. It is this one if nothing has changed, as
   * after any refusal.
   *
   * @param request - What the client sent, as an object or as its JSON text. It need not be valid.
   * @param now - The server's time in milliseconds. A time earlier than one that the referee has seen counts as that one.
   * @throws A `DigfieldError` with the code `invalid-game` if a function of a game from {@link defineGame} fails.
   */
  answer(request: unknown, now: number = Date.now()): { referee: Referee; answer: RefereeAnswer } {
    if (typeof now !== "number" || !(now >= 0 && now <= Number.MAX_SAFE_INTEGER))
      throw mustBe("now", "a time in milliseconds, such as Date.now()", now);
    const before = getHiddenState<RefereeState>(this);
    const { state, answer } = answerTo(before, request, Math.floor(now));
    return { referee: state === before ? this : new Referee(state), answer };
  }

  /** Returns the game, the rules and the clock as plain JSON for {@link Referee.load}. It is secret. */
  save(): SavedReferee {
    return formatReferee(getHiddenState<RefereeState>(this));
  }
}

/** A client phrases Digfield's games itself, from the solvers' English answers. */
function speaking(match: Match, messages: Messages | undefined): Match {
  const translated = messages === undefined ? match : match.withMessages(messages);
  return stateOf(match).definition.engine ? match : translated;
}
