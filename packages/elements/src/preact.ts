/**
 * Importing this module registers both elements, and types their tags for Preact's JSX. It does not load Preact.
 * @module @digfield/elements/preact
 */
import "./index.ts";
import type { JSX } from "preact";
import type { GameDisplay, GameElement } from "./index.ts";
import type { JsxProps } from "./jsx.ts";

type Props<Tag extends EventTarget> = JsxProps<Tag> & Omit<JSX.HTMLAttributes<Tag>, keyof JsxProps<Tag>>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "digfield-game": Props<GameElement>;
      "digfield-board": Props<GameDisplay>;
    }
  }
}
