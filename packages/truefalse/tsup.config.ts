import { library } from "../tooling/src/library.ts";

export default library({
  index: "src/index.ts",
  solver: "src/solver/index.ts",
  batch: "src/batch/index.ts",
  formats: "src/formats/index.ts",
  picture: "src/picture/index.ts",
});
