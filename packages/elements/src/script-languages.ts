// The one-script build imports this, so that `lang="de"` works there.
import { de } from "@digfield/play/locales";
import { BUILT_IN_CATALOGUES } from "./language.ts";

BUILT_IN_CATALOGUES.push(de);
