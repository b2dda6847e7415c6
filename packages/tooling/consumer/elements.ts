// What a server sees when it loads a page's code. The install check runs it where there is no DOM.
import * as elements from "@digfield/elements";
import { GameDisplay } from "@digfield/elements/board";

const board: typeof GameDisplay = elements.GameDisplay;
console.log([typeof board, board === GameDisplay, typeof document, typeof window].join(" "));
