import "./styles/theme.css";
import "./styles/frame.css";
import "./styles/menu.css";
import "./styles/dialog.css";
import "@digfield/elements";
import { App } from "./app.ts";
import { guardGestures } from "./gestures.ts";
import { MainFrame } from "./main-frame.ts";
import { MenuBar } from "./menu-bar.ts";
import { OpenDialog } from "./open-dialog.ts";
import { SizeDialog } from "./size-dialog.ts";

guardGestures();
customElements.define("menu-bar", MenuBar);
customElements.define("open-dialog", OpenDialog);
customElements.define("size-dialog", SizeDialog);
customElements.define("main-frame", MainFrame);
customElements.define("digfield-app", App);
