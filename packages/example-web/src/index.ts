import "./styles/theme.css";
import "./styles/frame.css";
import "./styles/menu.css";
import "./styles/board.css";
import "./styles/coach.css";
import "./styles/dialog.css";
import { App } from "./app.ts";
import { GameDisplay } from "./game-display.ts";
import { MainFrame } from "./main-frame.ts";
import { MenuBar } from "./menu-bar.ts";
import { SizeDialog } from "./size-dialog.ts";

customElements.define("game-display", GameDisplay);
customElements.define("menu-bar", MenuBar);
customElements.define("size-dialog", SizeDialog);
customElements.define("main-frame", MainFrame);
customElements.define("digfield-app", App);
