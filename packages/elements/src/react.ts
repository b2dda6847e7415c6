/**
 * Importing this module registers both elements, and types their tags for the JSX of React 19. It does not load React.
 * @module @digfield/elements/react
 */
import "./index.ts";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { GameDisplay, GameElement } from "./index.ts";
import type { JsxProps } from "./jsx.ts";

type Props<Tag> = JsxProps<Tag> & DetailedHTMLProps<HTMLAttributes<Tag>, Tag>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "digfield-game": Props<GameElement>;
      "digfield-board": Props<GameDisplay>;
    }
  }
}
