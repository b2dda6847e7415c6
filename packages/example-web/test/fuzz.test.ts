import { Match } from "@digfield/play";
import { expect, test } from "vitest";
import { damagedText, fuzz } from "../../tooling/test/fuzz.ts";
import { formatAddress, parseAddress } from "../src/address.ts";

test("any address names a board that can be dealt and linked to again, or is a named error", () =>
  fuzz(
    damagedText(
      "#game=truefalse&rows=6&columns=8&difficulty=hard&seed=abc&start=no-guess",
      "#game=bonedig&seed=abc",
    ),
    (hash) => {
      const match = Match.create(parseAddress(hash));
      const again = Match.create(parseAddress(formatAddress(match)));
      expect([again.settings, again.save()]).toEqual([match.settings, match.save()]);
    },
  ));
