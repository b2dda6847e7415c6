// A program that has loaded both builds, as happens when one of its dependencies is CommonJS.
import { createRequire } from "node:module";
import * as imported from "@digfield/truefalse";

const required = createRequire(import.meta.url)("@digfield/bonedig");

function errorOf(Game) {
  try {
    return Game.load("no save");
  } catch (error) {
    return error;
  }
}

const facts = [
  errorOf(required.Yard) instanceof imported.DigfieldError,
  errorOf(imported.Field) instanceof required.DigfieldError,
  imported.DigfieldError === required.DigfieldError,
];
console.log(facts.join(" "));
