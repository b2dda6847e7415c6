import ts from "typescript";

/** A field or a method, as a custom elements manifest has it. */
export interface Member {
  kind: "field" | "method";
  name: string;
  description: string;
  type?: { text: string };
  default?: string;
  readonly?: true;
  parameters?: { name: string; type: { text: string }; optional: boolean }[];
  return?: { type: { text: string } };
}

/** The documentation of a class and of its public members. */
export interface ClassMembers {
  description: string;
  members: Member[];
}

/** Reads the classes of some source files. It follows no import outside them, so it lists nothing that Lit or the DOM adds. */
export function classesIn(files: string[]): (name: string) => ClassMembers {
  const program = ts.createProgram(files, {
    noResolve: true,
    noLib: true,
    strict: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    allowImportingTsExtensions: true,
  });
  const checker = program.getTypeChecker();
  const classes = program
    .getSourceFiles()
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));
  const describe = (symbol: ts.Symbol): string =>
    ts
      .displayPartsToString(symbol.getDocumentationComment(checker))
      .replace(/\s*\{@include [^}]*\}/g, "")
      .replace(/\{@link\s+([\w.]+)\s*\}/g, "`$1`");
  const typeOf = (node: ts.Node & { type?: ts.TypeNode | undefined }): { text: string } => ({
    text: node.type?.getText().replace(/\s+/g, " ") ?? checker.typeToString(checker.getTypeAtLocation(node)),
  });

  const memberOf = (symbol: ts.Symbol): Member[] => {
    const [node] = symbol.declarations ?? [];
    const flags = ts.getCombinedModifierFlags(node);
    const isInternal = symbol.getJsDocTags().some(({ name }) => name === "internal");
    if (isInternal || flags & ts.ModifierFlags.NonPublicAccessibilityModifier) return [];
    const common = { name: symbol.name, description: describe(symbol) };
    if (ts.isMethodDeclaration(node)) {
      const parameters = node.parameters.map((parameter) => ({
        name: parameter.name.getText(),
        type: typeOf(parameter),
        optional: checker.isOptionalParameter(parameter),
      }));
      return [{ kind: "method", ...common, parameters, return: { type: typeOf(node) } }];
    }
    const isFixed = ts.isAccessor(node)
      ? !(symbol.flags & ts.SymbolFlags.SetAccessor)
      : flags & ts.ModifierFlags.Readonly;
    const initial = ts.isPropertyDeclaration(node) && node.initializer?.getText();
    return [
      {
        kind: "field",
        ...common,
        type: typeOf(node),
        ...(initial && { default: initial }),
        ...(isFixed ? { readonly: true } : {}),
      },
    ];
  };

  return (name) => {
    const found = classes.find((node) => node.name?.text === name);
    if (!found) throw new Error(`No source declares the class ${name}.`);
    const type = checker.getTypeAtLocation(found);
    return { description: describe(type.symbol), members: type.getProperties().flatMap(memberOf) };
  };
}
