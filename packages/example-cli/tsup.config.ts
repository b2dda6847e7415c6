import { library } from "../tooling/src/library.ts";

const settings = library({
  index: "src/index.ts",
  bin: "src/bin.ts",
  "test-field-bin": "src/test-field/bin.ts",
});

export default {
  ...settings,
  loader: { ".py": "text" },
  dts: { ...settings.dts, entry: { index: "src/index.ts" } },
};
