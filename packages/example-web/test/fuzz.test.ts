import { expect, test } from "vitest";
import { damagedText, fuzz } from "../../tooling/test/fuzz.ts";
import { formatAddress, parseAddress } from "../src/address.ts";
import { FieldMatch } from "../src/field-match.ts";

test("any address names a board that can be dealt and linked to again, or is a named error", () =>
  fuzz(
    damagedText(
      "#game=truefalse&rows=6&columns=8&difficulty=hard&seed=abc&start=no-guess",
      "#game=bonedig&seed=abc",
    ),
    (hash) => {
      const { seed = "new", ...settings } = parseAddress(hash);
      const address = { ...settings, seed };
      expect(parseAddress(formatAddress(address))).toEqual(address);
      if (address.game === "truefalse") expect(() => FieldMatch.deal(address)).not.toThrow();
    },
  ));
