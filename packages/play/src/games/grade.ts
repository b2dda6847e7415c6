// The setting that both games on a field have for a no-guess board of a chosen grade.
import { capital } from "@digfield/common";
import { TECHNIQUES, type Technique } from "@digfield/truefalse/solver";
import type { Setting, SettingValue } from "./settings.ts";

/** @param start - The setting that a grade turns to no-guess. */
export function gradeSetting(group: string, start: string): Setting {
  const graded = TECHNIQUES.map((value) => ({
    value,
    label: `${capital(value)} grade`,
    needs: { [start]: "no-guess" },
  }));
  return {
    name: "grade",
    label: "Grade",
    summary: "deal a no-guess board whose hardest step is of this technique",
    group,
    default: "any",
    choices: [{ value: "any", label: "Any grade" }, ...graded],
  };
}

/** The engine's option for the setting's value. */
export function gradeOption(grade: SettingValue | undefined): { grade?: Technique } {
  return grade === undefined || grade === "any" ? {} : { grade: grade as Technique };
}

/** What a grade adds to a board's description. */
export function gradeText(grade: SettingValue | undefined): string {
  return gradeOption(grade).grade ? `, ${grade} grade` : "";
}
