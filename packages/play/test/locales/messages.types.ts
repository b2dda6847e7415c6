// This file is only type-checked.
import { de, en, type Messages } from "../../src/locales/index.ts";

const { hint: _, ...buttons } = en.element.buttons;
const { page: __, ...withoutPage } = de;

export const catalogues: Messages[] = [
  { ...en, element: { ...en.element, buttons: { ...buttons, hint: "Clue" } } },
  // @ts-expect-error A message is missing.
  { ...en, element: { ...en.element, buttons } },
  // @ts-expect-error A section is missing.
  withoutPage,
  // @ts-expect-error A message is misspelt.
  { ...en, element: { ...en.element, pasued: "Resting" } },
  // @ts-expect-error A message with arguments must be a function.
  { ...en, board: { ...en.board, cell: "cell" } },
];
