import { ConsoleIO } from "@digfield/console-io";
import { TestField } from "./test-field.ts";

process.exitCode = TestField.main(new ConsoleIO());
