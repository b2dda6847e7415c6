import { library } from "../tooling/src/library.ts";

export default library({ index: "src/index.ts", locales: "src/locales/index.ts" });
